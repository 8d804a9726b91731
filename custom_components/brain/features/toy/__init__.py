"""Stops each fan at night."""
