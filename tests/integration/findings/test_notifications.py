"""The router: what is sent, when, to whom, and what happens when that fails."""

import asyncio
from dataclasses import replace
from unittest.mock import patch

from homeassistant.components import persistent_notification
from homeassistant.components.notify import NotifyEntity
from homeassistant.core import Context, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_component import DATA_INSTANCES
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.brain.base.severity import Severity
from tests.support.checks import catalogue_of, leak_check
from tests.support.household import weekdays
from tests.support.notifying import add_guest, endings, pass_time, posts, report, run_pass

PHONE = "notify.mobile_app_phone"
LEAK = leak_check(severity=Severity.SERIOUS, max_rows=4)


@pytest.fixture(autouse=True)
def leaks():
    with catalogue_of(
        LEAK,
        leak_check("devices.damp", "damp", max_rows=20),
        leak_check("devices.gush", "gushing", urgent=True),
        leak_check("devices.flood", "flooded", severity=Severity.CRITICAL),
    ):
        yield


@pytest.fixture
def phone(house):
    return async_mock_service(house.hass, *PHONE.split("."))


async def start(house, clock="12:00", **options):
    house.go(0, clock)
    await house.add_brain(**{"notify_service": PHONE, "checks_interval_hours": 0} | options)


def told(calls):
    """Return the sensors that each notification names."""
    lines = (call.data["message"].replace("• ", "").splitlines() for call in calls)
    return [sorted(line.split()[0] for line in each if " is " in line) for each in lines]


def row_id(house, name):
    return next(r.id for r in house.brain.findings.listed() if r.subjects == (f"sensor.{name}",))


async def problems(house):
    return " ".join((await house.ws("diagnostics"))["problems"])


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ["cellar", "main", "sink"]),
        ({"notify_min_severity": "warning"}, ["cellar", "main", "sink", "wall"]),
        ({"notify_min_severity": "critical"}, ["cellar"]),
    ],
)
async def test_one_run_sends_one_notification_of_what_is_grave_enough(
    house, phone, options, expected
):
    states = {"sink": "wet", "wall": "damp", "main": "gushing", "cellar": "flooded"}
    for name, state in states.items():
        report(house, name, state=state)
    await start(house, **options)
    await run_pass(house)
    await house.restart_brain()
    assert (told(phone), posts(house)) == ([expected], [])


async def test_a_first_pass_in_an_old_house_is_one_short_message_without_buttons(house, phone):
    report(house, *(f"wall_{i}" for i in range(15)), state="damp")
    await start(house, notify_min_severity="info")
    (call,) = phone
    assert call.data["title"] == "brAIn found 15 problems"
    assert call.data["message"].splitlines()[8:] == ["• and 7 more"]
    assert "actions" not in call.data["data"]


async def test_the_nights_rows_make_one_digest_of_what_still_stands(house, phone):
    report(house, "sink", "dried", "answered", "snoozed")
    await start(house, "22:00")
    report(house, "dried", state="dry")
    await house.settle()
    await house.ws("findings/end", finding_id=row_id(house, "answered"), ending="fixed")
    await house.ws("findings/snooze", finding_id=row_id(house, "snoozed"), hours=1)
    await pass_time(house, 1, "03:00")
    report(house, "bath")
    report(house, "main", state="gushing")
    await house.restart_brain()
    await pass_time(house, 1, "06:59")
    assert told(phone) == [["main"]]
    assert phone[0].data["data"]["priority"] == "high"
    await pass_time(house, 1, "07:00")
    await pass_time(house, 1, "21:00")
    assert told(phone) == [["main"], ["bath", "sink"]]
    await pass_time(house, 2, "07:00")
    assert told(phone)[2:] == [["answered"]]


async def test_a_held_check_looks_again_before_the_digest(house, phone):
    unwatched = replace(LEAK, run=lambda s: [replace(h, entity_ids=()) for h in LEAK.run(s)])
    with catalogue_of(unwatched):
        report(house, "sink")
        await start(house, "23:00")
        report(house, "sink", state="dry")
        await house.settle()
        assert len(house.brain.findings.listed()) == 1
        await pass_time(house, 1, "07:00")
    assert phone == []


async def test_a_start_after_the_quiet_sends_held_rows_with_the_news(house, phone):
    report(house, *"abcde")
    await start(house, "23:00")
    await house.stop_brain()
    house.go(1, "09:00")
    report(house, *"cde", state="dry")
    report(house, "f")
    await house.start_brain()
    assert told(phone) == [["a", "b", "f"]]


async def test_a_row_that_was_stored_but_never_announced_is_told_after_a_start(house, phone):
    await start(house)
    report(house, "sink")
    with patch.object(house.brain.findings.filed, "async_tell", side_effect=OSError):
        await run_pass(house)
    assert (len(house.brain.findings.listed()), phone) == (1, [])
    for _ in range(2):
        await house.restart_brain()
        assert told(phone) == [["sink"]]


async def test_equal_times_turn_quiet_hours_off(house, phone):
    report(house, "sink")
    await start(house, "23:00", quiet_hours_start="07:00:00")
    assert told(phone) == [["sink"]]


async def test_a_persistent_notification_follows_its_rows(house):
    report(house, "sink", "bath")
    report(house, "tap", friendly_name="![Tap](/x)")
    await start(house, notify_service=None)
    (post,) = posts(house)
    assert "- !\\[Tap\\](/x) is wet" in post["message"]
    report(house, "tap", "bath", state="dry")
    await house.settle()
    await house.stop_brain()
    persistent_notification.async_dismiss_all(house.hass)
    await house.start_brain()
    assert [post["message"] for post in posts(house)] == [
        "- sink is wet\n\n[Open the findings](/brain/findings)"
    ]
    await house.ws("findings/end", finding_id=row_id(house, "sink"), ending="wrong")
    assert posts(house) == []


async def test_a_dismissal_stands_and_removal_takes_the_rest_down(house):
    report(house, "sink")
    await start(house, notify_service=None)
    persistent_notification.async_dismiss_all(house.hass)
    await house.restart_brain()
    assert posts(house) == []
    report(house, "bath")
    await run_pass(house)
    assert ["sink" in post["message"] for post in posts(house)] == [False]
    await house.hass.config_entries.async_remove(house.entry.entry_id)
    assert posts(house) == []


async def test_a_notifier_that_raises_is_tried_again_at_growing_intervals(house):
    hass = house.hass
    tries = async_mock_service(hass, *PHONE.split("."), raise_exception=OSError("token s3cret"))
    report(house, "sink")
    await start(house)
    assert (len(tries), len(posts(house))) == (1, 1)
    assert "OSError" in await problems(house)
    assert "s3cret" not in await problems(house)
    persistent_notification.async_dismiss_all(hass)
    for clock, count in (("12:01", 2), ("12:05", 2), ("12:06", 3)):
        await pass_time(house, 0, clock)
        assert (len(tries), posts(house)) == (count, [])
    mended = async_mock_service(hass, *PHONE.split("."))
    await pass_time(house, 0, "12:21")
    await pass_time(house, 0, "15:00")
    assert told(mended) == [["sink"]]
    assert "notifier" not in await problems(house)


async def test_a_missing_notifier_gets_its_rows_with_the_next_pass(house):
    report(house, "sink")
    await start(house)
    await house.restart_brain()
    assert "sink is wet" in posts(house)[0]["message"]
    assert "missing" in await problems(house)
    phone = async_mock_service(house.hass, *PHONE.split("."))
    await run_pass(house)
    assert (told(phone), posts(house)) == ([["sink"]], [])


async def test_a_notifier_that_hangs_holds_up_no_pass_and_loses_nothing(house):
    async def hang(call):
        await asyncio.Event().wait()

    await start(house)
    house.hass.services.async_register(*PHONE.split("."), hang)
    report(house, "sink")
    assert (await house.run_checks())["findings"] == 1
    await house.stop_brain()
    phone = async_mock_service(house.hass, *PHONE.split("."))
    await house.start_brain()
    assert told(phone) == [["sink"]]


async def test_a_notify_entity_is_sent_to_once_it_is_available(house):
    heard = []

    class Speaker(NotifyEntity):
        entity_id, _attr_available = "notify.kitchen", False

        async def async_send_message(self, message, title=None):
            heard.append(message)

    await house.load("notify")
    await house.hass.data[DATA_INSTANCES]["notify"].async_add_entities([speaker := Speaker()])
    report(house, "sink")
    await start(house, notify_service="notify.kitchen")
    assert (heard, len(posts(house))) == ([], 1)
    speaker._attr_available = True
    speaker.async_write_ha_state()
    await pass_time(house, 0, "12:01")
    assert (heard, posts(house)) == (["sink is wet\nMop it up"], [])


async def test_a_phones_entity_gets_buttons_too(house, phone):
    entry = MockConfigEntry(domain="mobile_app", data={"device_name": "Phone"})
    entry.add_to_hass(house.hass)
    entity = er.async_get(house.hass).async_get_or_create(
        "notify", "mobile_app", "1", config_entry=entry, suggested_object_id="phone"
    )
    report(house, "sink")
    await start(house, notify_service=entity.entity_id)
    assert len(phone[0].data["data"]["actions"]) == 3


async def test_another_notifier_gets_no_buttons_and_no_markup(house):
    calls = async_mock_service(house.hass, "notify", "chat")
    report(house, "sink", friendly_name="<b>{{ 1 }}")
    await start(house, notify_service="notify.chat")
    assert set(calls[0].data) == {"title", "message"}
    assert calls[0].data["message"].startswith("\N{FULLWIDTH LESS-THAN SIGN}b>{{ 1 }} is wet")


@pytest.mark.parametrize(
    ("label", "by_owner", "expected"),
    [("Fixed", True, [("fixed", None)]), ("Wrong", False, [("wrong", None)]), ("Snooze", True, [])],
)
async def test_a_button_answers_for_an_admin_or_for_no_user(
    house, phone, label, by_owner, expected
):
    async def press(action, user_id):
        event = "mobile_app_notification_action"
        house.hass.bus.async_fire(event, {"action": action}, context=Context(user_id=user_id))
        await house.settle()

    report(house, "sink")
    await start(house)
    (action,) = (a["action"] for a in phone[0].data["data"]["actions"] if a["title"] == label)
    for user_id in ((await add_guest(house)).id, "deleted"):
        await press(action, user_id)
    for other in ("OPEN_GARAGE", None, "BRAIN_FIXED_gone"):
        await press(other, house.owner.id)
    assert len(house.brain.findings.listed()) == 1
    for _ in range(2):
        await press(action, house.owner.id if by_owner else None)
    assert (house.brain.findings.listed(), endings(house)) == ([], expected)


@pytest.mark.parametrize("works", [True, False])
async def test_an_accept_is_told_at_night_and_stands_if_the_notifier_fails(house, works):
    sent = []

    @callback
    def send(call):
        sent.append(call.data["message"])
        if not works:
            raise OSError

    house.hass.services.async_register(*PHONE.split("."), send)
    await house.load("automation")
    await house.keep_habit(await house.device("light.lamp"), days=weekdays(0, 9))
    house.go(9, "23:30")
    await house.add_brain(notify_service=PHONE, notify_min_severity="critical")
    edit = await house.ws("proposals/accept", proposal_id=(await house.proposals())[0]["id"])
    await house.settle()
    assert house.hass.states.get(edit["entity_ids"][0]).state == "on"
    (message,) = sent
    assert message.startswith(f"As you asked, brAIn added “{edit['title']}”")
    public = "As you asked, brAIn added to automations.yaml. See what, or undo it, in "
    shown = [] if works else [f"{public}[brAIn's panel](/brain)."]
    assert [post["message"] for post in posts(house)] == shown
    await house.service("undo")
    assert posts(house) == []


async def test_what_was_held_is_sent_although_the_look_before_it_fails(house, phone):
    report(house, "sink")
    await start(house, "23:00")
    errors, loop = [], house.hass.loop
    with (
        patch.object(house.brain.checks, "async_run", side_effect=OSError),
        patch.object(loop, "call_exception_handler", errors.append),
    ):
        await pass_time(house, 1, "07:00")
    assert (told(phone), [type(error["exception"]) for error in errors]) == ([["sink"]], [OSError])


async def test_an_unload_during_that_look_keeps_it_for_the_next_start(house, phone):
    report(house, "sink")
    await start(house, "23:00")
    looking = asyncio.Event()

    async def look_for_ever(_):
        looking.set()
        await asyncio.Event().wait()

    with patch.object(house.brain.checks, "async_run", look_for_ever):
        house.go(1, "07:00")
        async_fire_time_changed(house.hass)
        await looking.wait()
        await house.stop_brain()
    await house.settle()
    assert phone == []
    await house.start_brain()
    assert told(phone) == [["sink"]]
