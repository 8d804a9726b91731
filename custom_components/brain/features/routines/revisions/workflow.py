from dataclasses import dataclass, field


@dataclass
class Tended:
    presses: frozenset = frozenset()
    rules: dict = field(default_factory=dict)


class Revisions:
    tended = Tended()

    def __init__(self, *a, **k):
        pass

    async def async_propose(self, past, rules):
        pass
