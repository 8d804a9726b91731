"""Routes the ask bar."""


class Asking:
    def __init__(self, hass, *, one_offs, scenes, analysis):
        pass
