"""Checks on how rooms warm and cool."""
