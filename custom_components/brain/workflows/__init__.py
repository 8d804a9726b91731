"""Combines the adapters and the rules into what a user asks for."""
