"""Checks on readings against their own past."""
