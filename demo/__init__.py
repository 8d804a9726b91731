"""A small generated house with a real Home Assistant in it; see docs/demo.md."""
