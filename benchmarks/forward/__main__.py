"""Runs the benchmark."""

from .command import main

main()
