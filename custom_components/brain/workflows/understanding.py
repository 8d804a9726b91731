"""Turns a sentence into a candidate or a refusal."""


class Understanding:
    def __init__(self, hass, *, snapshots, models, replays, options):
        pass

    async def async_understand(self, sentence):
        raise NotImplementedError
