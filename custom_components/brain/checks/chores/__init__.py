"""Checks on what waits to be emptied."""
