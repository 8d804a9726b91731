"""The sections of a snapshot, and their types."""
