"""The missing condition of an automation that people keep overriding."""
