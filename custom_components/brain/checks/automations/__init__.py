"""Checks on how automations behave."""
