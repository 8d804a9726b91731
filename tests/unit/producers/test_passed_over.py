"""The limit on near misses changes no offer."""

from custom_components.brain.model.entity import EntityInfo
from custom_components.brain.model.ledger import LedgerView
from custom_components.brain.model.options import Options
from custom_components.brain.model.span import Span
from custom_components.brain.model.surroundings import Surroundings
from custom_components.brain.producers import routines
from tests.support.ledgers import LAMP, ZONE, at, habit, press

DAYS = 30


def test_an_automated_lamp_that_is_passed_over_changes_no_offer(monkeypatch):
    first = habit(range(DAYS), entity_id="light.first", scale=3)
    changes = first + [press(one.ts + 20 + day % 7 * 3) for day, one in enumerate(first)]
    busy = [f"light.busy_{number}" for number in range(12)]
    for number, lamp in enumerate(busy):
        for hour in (1, 2):
            changes += habit(range(DAYS), f"{hour + number}:{hour * 7 + number}", lamp)
    now = at(DAYS, "00:30")
    ledger = LedgerView.of(sorted(changes), [Span(at(0), now)], {}, Options())
    cues = {}
    for change in sorted(changes):
        cues.setdefault((change.entity_id, change.state), []).append(change.ts)
    entities = {entity_id: EntityInfo(entity_id) for entity_id, _ in cues}
    automated = {(lamp, "on"): {"Motion"} for lamp in ("light.first", *busy)}
    around = Surroundings(cues=cues, cues_seen=ledger.seen)

    def offered():
        mined = routines.mine(ledger, entities, automated, ZONE, now, around)
        return [(card.entity_ids[0], card.habit.shape) for card in mined.candidates]

    limited = offered()
    monkeypatch.setattr(routines, "MAX_NEAR_MISSES", 1000)
    assert offered()[0][0] == LAMP
    assert limited == offered()
