"""Tells people of findings."""
