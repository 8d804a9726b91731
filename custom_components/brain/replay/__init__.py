"""Runs an automation over recorded history, with Core's evaluators and its own clock."""
