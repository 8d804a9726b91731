"""Runs checks on a real Core, and stands in for the catalogue where they are not the point."""

from contextlib import contextmanager
from unittest.mock import patch

from custom_components.brain.base.message import Message
from custom_components.brain.base.translation import render
from custom_components.brain.checks import catalogue
from custom_components.brain.checks.check import Check, Status, run
from custom_components.brain.checks.hit import Group, Hit
from custom_components.brain.house.inventory import ENTITIES


async def result_of(house, check):
    """Take a real snapshot, adding brAIn first if need be, and run one check on it."""
    if house.entry is None:
        await house.add_brain()
    await house.recorded()
    snapshot = await house.brain.snapshots.async_take(check.sections)
    return run(check, snapshot)


async def hits_of(house, check):
    """Return what a check finds. It must have run, and each of its sentences must render."""
    result = await result_of(house, check)
    assert result.status is Status.RAN, render(house.hass, result.reason)
    for hit in result.hits:
        for part in (hit, hit.group or hit):
            assert render(house.hass, part.title)
            assert render(house.hass, part.detail)
    return list(result.hits)


def text(words):
    """Return a message that renders as some words."""
    return Message.of("rows_names", names=words)


def leak_check(check_id="devices.leak", state="wet", **declared):
    """Return a check that reports each entity in a state. A `hub` attribute groups them."""

    def leaks(snapshot):
        for entity in snapshot[ENTITIES].values():
            if entity.state == "raise":
                raise RuntimeError("no such pipe")
            if entity.state == state:
                hub = entity.attributes.get("hub")
                yield Hit(
                    subject=entity.subject,
                    name=entity.name,
                    title=text(f"{entity.name} is {state}"),
                    detail=text("Mop it up"),
                    entity_ids=(entity.entity_id,),
                    group=hub
                    and Group(key=hub, title=text(f"{hub} leaks"), detail=text("All over")),
                )

    declared = {"needs": (ENTITIES,), "run": leaks} | declared
    return Check(id=check_id, label=text("Leaks"), summary=text("Many leaks"), **declared)


@contextmanager
def catalogue_of(*checks, shadow=()):
    """Make some checks the whole catalogue."""
    with (
        patch.object(catalogue, "CATALOGUE", checks),
        patch.object(catalogue, "SHADOW", frozenset(shadow)),
    ):
        yield
