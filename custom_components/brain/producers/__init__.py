"""Rules that turn evidence into proposals."""
