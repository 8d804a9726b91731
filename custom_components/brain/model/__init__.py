"""Frozen values and their legal transitions."""
