"""Readers that several families of checks share."""
