"""Checks on where things are heading."""
