"""The brAIn integration."""
