"""Checks on devices and their readings."""
