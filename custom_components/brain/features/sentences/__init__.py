"""Turns a sentence into an automation that runs once."""
