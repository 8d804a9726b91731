"""Reads the sections of the devices checks from Core."""
