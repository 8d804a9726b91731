"""Has a model review the house, or answer a question about it."""
