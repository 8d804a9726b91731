"""Puts a request to whichever model is set up, within the day's limit."""


class Models:
    def __init__(self, hass, entry, *, store, board, options):
        self.name = None  # the model that would be asked, or None

    def start(self):
        pass

    def tokens_today(self):
        return 0

    async def async_ask(self, request, snapshot, *, run_id=None):
        raise NotImplementedError
