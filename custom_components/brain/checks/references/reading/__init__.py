"""Reads the sections of the references checks from Core."""
