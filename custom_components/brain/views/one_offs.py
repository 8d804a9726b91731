"""Views."""


def one_off_view(hass, one_off):
    return {}


def counts_view(brain):
    return {}
