"""Checks made as the house goes to bed."""
