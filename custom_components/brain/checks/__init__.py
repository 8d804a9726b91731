"""House checks: pure functions from a snapshot to hits."""
