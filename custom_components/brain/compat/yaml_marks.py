"""The marks that Core's YAML loader leaves on strings. Without them, a finding has no line."""


def file_of(text: object) -> str | None:
    """Return the file in which a string is written."""
    return getattr(text, "__config_file__", None)


def line_of(text: object) -> int | None:
    """Return the line on which a string is written."""
    return getattr(text, "__line__", None)
