"""The analyst."""


class Analysis:
    def __init__(
        self, hass, entry, *, store, models, snapshots, findings, finding_store, guesses,
        memory_store, board, options,
    ):
        pass

    def start(self):
        pass

    async def async_analyse(self, question):
        raise NotImplementedError
