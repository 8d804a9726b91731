"""Checks on how tidy the registries are."""
