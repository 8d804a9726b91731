"""Views."""


def runs_view(hass, brain):
    return {}
