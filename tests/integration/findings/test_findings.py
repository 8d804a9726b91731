"""A finding's life: filed, grouped, cleared, ended, snoozed and undone."""

from dataclasses import replace

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import label_registry as lr
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.brain.checks.configs import OVERRIDES
from tests.support.checks import catalogue_of, leak_check, text
from tests.support.household import CommandError, weekdays

SINK = "sensor.sink"


@pytest.fixture(autouse=True)
def leaks():
    with catalogue_of(leak_check(max_rows=3)):
        yield


def wet(house, *entity_ids, state="wet", **attributes):
    for entity_id in entity_ids:
        house.hass.states.async_set(entity_id, state, attributes)


async def listed(house):
    await house.settle()
    return (await house.service("list_findings"))["findings"]


async def after_a_pass(house):
    await house.run_checks()
    return await listed(house)


@pytest.fixture
async def finding(house):
    wet(house, SINK)
    await house.add_brain()
    (row,) = await listed(house)
    return row


async def end(house, row, ending, **fields):
    return await house.ws("findings/end", finding_id=row["id"], ending=ending, **fields)


async def memory(house):
    return (await house.ws("memory/get"))["text"]


async def scorecard(house):
    (check,) = (await house.service("list_checks"))["checks"]
    return check["fixed"], check["wrong"]


async def test_a_row_is_filed_once_and_survives_a_restart(house):
    events = async_capture_events(house.hass, "brain_finding")
    wet(house, SINK)
    await house.add_brain()
    (row,) = await listed(house)
    assert (row["check"], row["family"], row["severity"]) == ("devices.leak", "devices", "warning")
    assert (row["title"], row["subjects"]) == ("sink is wet", [SINK])
    house.wait(3600)
    await house.restart_brain()
    report = await house.run_checks()
    assert (report["ran"], report["findings"]) == (["devices.leak"], 1)
    assert await listed(house) == [row]
    assert [event.data["id"] for event in events] == [row["id"]]
    assert house.hass.states.get("sensor.brain_findings").state == "1"


async def test_a_fix_clears_its_row_at_once_and_leaves_no_trace(house, finding):
    wet(house, SINK, state="dry")
    assert await listed(house) == []
    assert (await memory(house), await scorecard(house)) == ("", (0, 0))
    wet(house, SINK)
    assert [row["id"] for row in await after_a_pass(house)] == [finding["id"]]


async def test_a_storm_of_changes_waits_for_a_cooldown_and_holds_up_no_other(house, finding):
    wet(house, "sensor.bath")
    await house.run_checks()
    for step in range(10):
        wet(house, SINK, state=("dry", "wet")[step % 2])
        await house.run_checks()
    wet(house, "sensor.bath", state="dry")
    assert [row["subjects"] for row in await listed(house)] == [[SINK]]
    wet(house, SINK, state="dry")
    assert len(await listed(house)) == 1
    house.wait(61)
    async_fire_time_changed(house.hass)
    assert await listed(house) == []


async def test_a_rename_keeps_the_row(house):
    registry = er.async_get(house.hass)
    entry = registry.async_get_or_create("sensor", "test", "1", suggested_object_id="sink")
    wet(house, SINK)
    await house.add_brain()
    (before,) = await listed(house)
    house.hass.states.async_remove(SINK)
    registry.async_update_entity(entry.entity_id, new_entity_id="sensor.basin")
    wet(house, "sensor.basin")
    (after,) = await listed(house)
    assert (after["id"], after["subjects"]) == (before["id"], ["sensor.basin"])


async def test_a_check_that_fails_clears_nothing_and_stops_no_other(house, finding):
    wet(house, "sensor.mine", state="raise")
    wet(house, SINK, state="dry")
    with catalogue_of(leak_check(), leak_check("system.fine", run=lambda snapshot: ())):
        report = await house.run_checks()
        assert report["ran"] == ["system.fine"]
        assert "no such pipe" in report["failed"]["devices.leak"]
        assert await listed(house) == [finding]
        check = (await house.ws("diagnostics"))["checks"][0]
        assert (check["status"], check["reason"]) == ("failed", report["failed"]["devices.leak"])


async def test_a_section_that_cannot_be_read_skips_its_checks(house, finding, monkeypatch):
    def broken(*args, **kwargs):
        raise OSError("bad sector")

    monkeypatch.setattr("custom_components.brain.checks.reading.configs.overrides", broken)
    with catalogue_of(leak_check(needs=(OVERRIDES,))):
        wet(house, SINK, state="dry")
        assert "bad sector" in (await house.run_checks())["skipped"]["devices.leak"]
        listing = await house.service("list_findings")
    assert listing["findings"] == [finding]
    assert (listing["status"]["ran"], len(listing["status"]["blind"])) == (0, 1)


async def test_wrong_is_for_good_until_it_is_unsettled(house, finding):
    await end(house, finding, "wrong", note="It is a\nbirdbath {{ x }}")
    for state in ("dry", "wet"):
        wet(house, SINK, state=state)
        await house.restart_brain()
        assert await listed(house) == []
    assert await memory(house) == "2026-06-01: “sink is wet” was wrong: It is a birdbath {{ x }}\n"
    assert await scorecard(house) == (0, 1)
    (settled,) = (await house.ws("diagnostics"))["settled"]
    await house.ws("findings/unsettle", check=settled["check"], subject=settled["subject"])
    assert len(await listed(house)) == 1
    assert (await memory(house), await scorecard(house)) == ("", (0, 0))


@pytest.mark.parametrize("ending", ["fixed", "wrong"])
@pytest.mark.parametrize("forgotten", [{}, {"ending_id": None, "memory_line": None}])
async def test_a_groups_note_and_count_go_with_its_last_member(house, ending, forgotten):
    wet(house, "sensor.a", "sensor.b", hub="Boiler")
    await house.add_brain()
    await end(house, (await listed(house))[0], ending, note="Condensation")
    data = house.brain.findings._store.data
    data.settled = [replace(item, **forgotten) for item in data.settled]
    for item, left in zip((await house.ws("diagnostics"))["settled"], (1, 0), strict=True):
        await house.ws("findings/unsettle", check=item["check"], subject=item["subject"])
        assert (await memory(house)).count("Condensation") == sum(await scorecard(house)) == left


async def test_fixed_lapses_once_the_check_stops_seeing_it(house, finding):
    await end(house, finding, "fixed")
    assert await after_a_pass(house) == []
    wet(house, SINK, state="dry")
    await house.settle()
    wet(house, SINK)
    assert len(await after_a_pass(house)) == 1
    assert await scorecard(house) == (1, 0)


async def test_an_ending_is_undone_whole_for_five_minutes(house, finding):
    await house.service("remember", text="The cat sleeps in the sink")
    ending = await end(house, finding, "wrong", note="No")
    house.wait(299)
    await house.ws("findings/undo", ending_id=ending["ending_id"])
    assert await after_a_pass(house) == [finding]
    assert await memory(house) == "2026-06-01: The cat sleeps in the sink\n"
    assert await scorecard(house) == (0, 0)
    ending = await end(house, finding, "wrong")
    house.wait(301)
    with pytest.raises(CommandError, match="five minutes"):
        await house.ws("findings/undo", ending_id=ending["ending_id"])
    with pytest.raises(CommandError) as error:
        await end(house, finding, "fixed")
    assert error.value.code == "not_found"


async def test_a_snoozed_row_comes_back_by_itself(house, finding):
    await house.ws("findings/snooze", finding_id=finding["id"], hours=2)
    await house.restart_brain()
    listing = await house.service("list_findings")
    assert (listing["findings"], len(listing["snoozed"])) == ([], 1)
    assert house.hass.states.get("sensor.brain_findings").state == "0"
    house.wait(2 * 3600 + 1)
    async_fire_time_changed(house.hass)
    await house.settle()
    assert house.hass.states.get("sensor.brain_findings").state == "1"


async def test_answering_a_group_settles_its_present_members_only(house):
    wet(house, "sensor.a", "sensor.b", hub="Boiler")
    await house.add_brain()
    (row,) = await listed(house)
    assert (row["title"], row["count"]) == ("Boiler leaks", 2)
    assert [member["title"] for member in row["members"]] == ["a is wet", "b is wet"]
    await end(house, row, "wrong")
    wet(house, "sensor.c", hub="Boiler")
    assert [row["subjects"] for row in await after_a_pass(house)] == [["sensor.c"]]


async def test_too_many_hits_make_one_row_and_a_rearrangement_is_no_news(house):
    names = [f"sensor.pipe_{i}" for i in range(9)]
    wet(house, *names)
    await house.add_brain()
    (row,) = await listed(house)
    assert (row["title"], row["subjects"]) == ("Many leaks", names)
    assert row["detail"].endswith("pipe 5 and 3 more")
    events = async_capture_events(house.hass, "brain_finding")
    wet(house, *names[3:], state="dry")
    assert (len(await listed(house)), events) == (3, [])


@pytest.mark.parametrize("where", ["entity", "area"])
async def test_the_ignore_label_silences_a_row(house, where):
    hass = house.hass
    area = ar.async_get(hass).async_create("Shed")
    er.async_get(hass).async_get_or_create("sensor", "test", "1", suggested_object_id="sink")
    er.async_get(hass).async_update_entity(SINK, area_id=area.id)
    labels = {lr.async_get(hass).async_create("brAIn ignore").label_id}
    wet(house, SINK)
    await house.add_brain()
    assert len(await listed(house)) == 1
    if where == "entity":
        er.async_get(hass).async_update_entity(SINK, labels=labels)
    else:
        ar.async_get(hass).async_update(area.id, labels=labels)
    assert await listed(house) == []


async def test_a_disabled_check_takes_its_rows_with_it(house, finding):
    options = {"disabled_checks": ["devices.leak"]}
    house.hass.config_entries.async_update_entry(house.entry, options=options)
    await house.restart_brain()
    assert await listed(house) == []
    assert "options" in (await house.run_checks())["skipped"]["devices.leak"]


async def test_guesses_are_three_at_most_lapse_and_are_never_asked_twice(house):
    await house.add_brain()

    async def ask(key):
        return await house.brain.guesses.async_ask(key, text(f"Is it {key}?"))

    first, *_, fourth = [await ask(key) for key in "abcd"]
    assert fourth is None
    await house.ws("guesses/answer", guess_id=first.id, answer=True)
    assert await memory(house) == "2026-06-01: Is it a? Yes.\n"
    await house.restart_brain()
    assert await ask("a") is None
    assert len((await house.service("list_findings"))["guesses"]) == 2
    house.go(14, "00:01")
    assert (await house.service("list_findings"))["guesses"] == []
    assert (await ask("b"), bool(await ask("d"))) == (None, True)


async def test_memory_takes_a_declines_note_and_refuses_a_stale_edit(house):
    await house.keep_habit(await house.device("light.lamp"), days=weekdays(0, 9))
    await house.add_brain()
    opened = await house.ws("memory/get")
    (proposal,) = await house.proposals()
    await house.ws("proposals/decline", proposal_id=proposal["id"], note="Night shifts")
    with pytest.raises(CommandError, match="changed"):
        await house.ws("memory/set", text="Mine", revision=opened["revision"])
    document = await house.ws("memory/get")
    assert document["text"] == f"2026-06-10: Declined “{proposal['title']}”: Night shifts\n"
    await house.ws("memory/set", text="Mine", revision=document["revision"])
    await house.restart_brain()
    await house.service("remember", text=" The  boiler is old ")
    assert await memory(house) == "Mine\n2026-06-10: The boiler is old\n"
    for bad, cause in (("  ", "nothing"), ("x" * 501, "501")):
        with pytest.raises(ServiceValidationError, match=cause):
            await house.service("remember", text=bad)


async def test_a_check_that_watches_runs_on_a_change_and_at_its_moment(house):
    bedtime = dt_util.utcnow().timestamp() + 3600
    live = leak_check(watches=lambda snapshot: [SINK], due=lambda snapshot: bedtime)
    with catalogue_of(live):
        await house.add_brain()
        wet(house, SINK)
        assert len(await listed(house)) == 1
        wet(house, "sensor.bath")
        assert len(await listed(house)) == 1
        house.wait(3601)
        async_fire_time_changed(house.hass)
        assert len(await listed(house)) == 2


async def test_a_row_about_a_reading_stays_while_its_sensor_is_away(house, finding):
    with catalogue_of(leak_check(reads_values=True)):
        wet(house, SINK, state="unavailable")
        assert await after_a_pass(house) == [finding]
        wet(house, SINK, state="dry")
        assert await after_a_pass(house) == []


async def test_a_row_outlasts_a_reload_of_its_entity(house, finding):
    house.hass.states.async_remove(SINK)
    assert await listed(house) == [finding]


async def test_the_rows_of_a_check_that_has_left_the_catalogue_go(house, finding):
    with catalogue_of():
        assert await after_a_pass(house) == []


async def test_an_urgent_row_that_gains_a_member_is_told_again(house):
    sent = async_mock_service(house.hass, "notify", "me")
    with catalogue_of(leak_check(urgent=True)):
        wet(house, "sensor.a", hub="Boiler")
        await house.add_brain(notify_service="notify.me")
        wet(house, "sensor.b", hub="Boiler")
        assert len(await after_a_pass(house)) == 1
    assert len(sent) == 2


async def test_an_undo_joins_the_row_that_has_come_since(house):
    wet(house, "sensor.a", hub="Boiler")
    await house.add_brain()
    ending = await end(house, (await listed(house))[0], "wrong")
    wet(house, "sensor.b", hub="Boiler")
    await after_a_pass(house)
    await house.ws("findings/undo", ending_id=ending["ending_id"])
    assert [row["subjects"] for row in await listed(house)] == [["sensor.a", "sensor.b"]]


@pytest.mark.parametrize("note", [{}, {"note": "A birdbath"}])
async def test_unsettling_leaves_what_the_owner_wrote_in_memory(house, finding, note):
    await end(house, finding, "wrong", **note)
    revision = (await house.ws("memory/get"))["revision"]
    await house.brain.memory.async_rewrite("In my own words\n", revision)
    await house.ws("findings/unsettle", check="devices.leak", subject=SINK)
    assert (len(await listed(house)), await memory(house)) == (1, "In my own words\n")


async def test_an_ending_or_a_question_that_is_gone_is_not_found(house, finding):
    for command, fields in (
        ("findings/unsettle", {"check": "devices.leak", "subject": SINK}),
        ("guesses/answer", {"guess_id": "gone", "answer": True}),
    ):
        with pytest.raises(CommandError) as error:
            await house.ws(command, **fields)
        assert error.value.code == "not_found"
