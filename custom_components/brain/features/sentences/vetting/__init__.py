"""One-offs. A draft is never copied: each part is rebuilt from the fields that are allowed."""
