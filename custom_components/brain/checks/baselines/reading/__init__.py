"""Reads the sections of the baselines checks from Core."""
