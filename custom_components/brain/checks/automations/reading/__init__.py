"""Reads the sections of the automations checks from Core."""
