"""Runs a small part of Home Assistant's automation language as Core does, without Core."""
