"""Views."""


def insight_view(hass, brain, insight):
    return {}
