"""Reads Core and its recorder."""
