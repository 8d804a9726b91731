"""Keeps what brAIn has written or offered off the protected entities."""
