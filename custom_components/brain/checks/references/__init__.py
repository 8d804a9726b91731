"""Checks on what configs name, and on what nothing names."""
