"""Sentences for Assist."""


def start(hass, entry):
    pass
