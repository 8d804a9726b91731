"""Turns sentences into drafts and answers. Nothing here can write."""
