"""The life that all proposals share: admission, trials, accept and undo."""
