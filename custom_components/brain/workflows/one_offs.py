"""The life of a one-off."""


class OneOffs:
    def __init__(
        self, hass, entry, *, store, proposal_store, understanding, offers, writer, board
    ):
        pass

    def start(self):
        pass

    async def async_look(self):
        pass

    async def async_follow(self, edit):
        pass

    async def async_queue(self, sentence):
        raise NotImplementedError
