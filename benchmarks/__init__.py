"""Measurements of the product that are too long for a test."""
