"""Checks on Home Assistant itself."""
