"""Findings in Core's Repairs: which are raised, the fix flow, and Ignore."""

from dataclasses import replace
from unittest.mock import patch

from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.core import CoreState
from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.brain.base.errors import NotFoundError
from custom_components.brain.base.message import Message
from custom_components.brain.base.severity import Severity
from custom_components.brain.checks.check import CannotLookError
from custom_components.brain.findings.workflow import Findings
from tests.support.checks import catalogue_of, leak_check
from tests.support.notifying import add_guest, endings, issues, pass_time, report, run_pass

ROLLUP = "more_findings"


def with_hits(check, **changes):
    return replace(check, run=lambda snapshot: [replace(h, **changes) for h in check.run(snapshot)])


@pytest.fixture(autouse=True)
def leaks():
    with catalogue_of(
        with_hits(leak_check(max_rows=20), link="/config/entities?search=a (b)"),
        leak_check("devices.damp", "damp", severity=Severity.INFO),
        leak_check("devices.flood", "flooded", severity=Severity.CRITICAL),
        with_hits(leak_check("devices.known", "known"), core_issue=("pipes", "burst")),
    ):
        yield


@pytest.fixture
async def issue_id(house):
    report(house, "sink")
    await house.add_brain()
    (found,) = issues(house)
    return found


async def flow(house, issue_id, *inputs):
    manager = repairs_flow_manager(house.hass)
    step = await manager.async_init("brain", context={"issue_id": issue_id})
    for given in inputs:
        step = await manager.async_configure(step["flow_id"], given)
    return step


def cannot_look(snapshot):
    raise CannotLookError(Message("check_starting"))


async def ignore(house, issue_id, user=None, ignored=True):
    client = await house.connect(user)
    command = {"domain": "brain", "issue_id": issue_id, "ignore": ignored}
    await client.send_json_auto_id({"type": "repairs/ignore_issue", **command})
    await client.receive_json()
    await client.close()
    await house.settle()


async def test_an_issue_holds_a_title_and_lasts_as_long_as_its_row_and_the_entry(house, issue_id):
    issue = issues(house)[issue_id]
    assert (issue.translation_placeholders, issue.data) == ({"title": "sink is wet"}, None)
    await house.stop_brain()
    assert issues(house) == {}
    with catalogue_of(leak_check(run=cannot_look)):
        await house.start_brain()
    assert issues(house)[issue_id].active
    report(house, "sink", state="dry")
    await house.settle()
    assert issues(house) == {}
    report(house, "sink")
    await run_pass(house)
    assert list(issues(house)) == [issue_id]
    await house.hass.config_entries.async_remove(house.entry.entry_id)
    assert issues(house) == {}


async def test_the_ten_gravest_are_raised_then_a_rollup_and_never_an_info(house):
    report(house, *(f"pipe_{i}" for i in range(10)))
    report(house, "wall", state="damp")
    await house.add_brain()
    assert (len(issues(house)), ROLLUP in issues(house)) == (10, False)
    report(house, "cellar", "hall", state="flooded")
    await run_pass(house)
    raised = issues(house)
    assert raised.pop(ROLLUP).translation_placeholders["count"] == "2"
    assert sorted(issue.severity for issue in raised.values()) == ["critical"] * 2 + ["warning"] * 8


async def test_ignoring_the_rollup_answers_nothing_and_holds_until_it_is_taken_back(house):
    report(house, *(f"pipe_{i}" for i in range(11)))
    await house.add_brain()
    for ignored in (True, False):
        await ignore(house, ROLLUP, ignored=ignored)
        await house.restart_brain()
        assert bool(issues(house)[ROLLUP].dismissed_version) is ignored
    assert len(house.brain.findings.listed()) == 11


async def test_what_core_has_raised_is_not_raised_twice(house):
    report(house, "main", state="known")
    await house.add_brain()
    assert len(issues(house)) == 1
    ir.async_create_issue(
        house.hass, "pipes", "burst", is_fixable=False, severity="error", translation_key="burst"
    )
    assert (issues(house), len(house.brain.findings.listed())) == ({}, 1)
    ir.async_delete_issue(house.hass, "pipes", "burst")
    assert len(issues(house)) == 1


async def test_ignore_is_wrong_through_a_reload_and_a_return(house, issue_id):
    await ignore(house, issue_id, await add_guest(house))
    assert (issues(house)[issue_id].dismissed_version, endings(house)) == (None, [])
    await ignore(house, issue_id)
    for state in ("wet", "dry", "wet"):
        report(house, "sink", state=state)
        await house.restart_brain()
        assert (issues(house), endings(house)) == ({}, [("wrong", None)])


async def test_the_flow_shows_the_detail_and_the_way_there_and_takes_fixed(house, issue_id):
    menu = await flow(house, issue_id)
    assert menu["description_placeholders"] == {
        "detail": "Mop it up",
        "link": "/config/entities?search=a%20%28b%29",
    }
    assert (await flow(house, issue_id, {"next_step_id": "fixed"}))["type"] == "create_entry"
    assert (issues(house), endings(house)) == ({}, [("fixed", None)])
    manager = repairs_flow_manager(house.hass)
    late = await manager.async_configure(menu["flow_id"], {"next_step_id": "fixed"})
    assert "no longer" in late["description_placeholders"]["reason"]


async def test_a_row_that_grew_behind_the_dialog_is_shown_again(house):
    with catalogue_of(leak_check(max_rows=1)):
        report(house, "sink", "bath")
        await house.add_brain()
        menu = await flow(house, *issues(house))
        report(house, "boiler")
        await run_pass(house)
        manager, fixed = repairs_flow_manager(house.hass), {"next_step_id": "fixed"}
        again = await manager.async_configure(menu["flow_id"], fixed)
        assert "boiler" in again["description_placeholders"]["detail"]
        assert endings(house) == []
        assert (await manager.async_configure(menu["flow_id"], fixed))["type"] == "create_entry"


@pytest.mark.parametrize("given", [{}, {"note": "A birdbath"}])
async def test_wrong_takes_a_note_and_asks_again_for_one_too_long(house, issue_id, given):
    steps = ({"next_step_id": "wrong"}, {"note": "x" * 501})
    assert "501" in (await flow(house, issue_id, *steps))["description_placeholders"]["reason"]
    done = await flow(house, issue_id, *steps, given)
    assert (done["type"], done["reason"]) == ("abort", "wrong")
    assert (issues(house), endings(house)) == ({}, [("wrong", given.get("note"))])


async def test_a_snoozed_issue_returns_a_day_later(house, issue_id):
    done = await flow(house, issue_id, {"next_step_id": "snooze"})
    assert (done["type"], done["reason"]) == ("abort", "snoozed")
    await pass_time(house, 0, "23:59")
    assert issues(house) == {}
    await pass_time(house, 1, "00:01")
    assert (list(issues(house)), endings(house)) == ([issue_id], [])


async def test_names_stay_text(house):
    report(house, "a", friendly_name="[Tap](/x)", hub="<b>Hub</b>")
    report(house, "b", friendly_name="*Bath*", hub="<b>Hub</b>")
    await house.add_brain()
    ((issue_id, issue),) = issues(house).items()
    assert "<" not in issue.translation_placeholders["title"]
    detail = (await flow(house, issue_id))["description_placeholders"]["detail"]
    assert detail == "All over\n\n- \\[Tap\\](/x) is wet\n- \\*Bath\\* is wet"


async def test_a_long_row_lists_ten_members_and_one_that_has_gone_says_so(house):
    with catalogue_of(leak_check(max_rows=1)):
        report(house, *(f"pipe_{number}" for number in range(13)))
        await house.add_brain()
        (issue_id,) = issues(house)
        detail = (await flow(house, issue_id))["description_placeholders"]["detail"]
        assert (detail.count("\n- "), detail.endswith("and 3 more")) == (11, True)
        with patch.object(Findings, "get", side_effect=NotFoundError("finding_not_found")):
            late = await flow(house, issue_id)
        assert "no longer" in late["description_placeholders"]["reason"]


async def test_the_report_lists_thirty_rows_and_says_when_no_pass_has_finished(house):
    with catalogue_of(leak_check(max_rows=50)):
        report(house, *(f"pipe_{number}" for number in range(33)))
        await house.add_brain()
        fixed = house.brain.findings.listed()[0]
        await house.ws("findings/end", finding_id=fixed.id, ending="fixed")
        house.hass.set_state(CoreState.starting)
        await house.restart_brain()
        said = await house.service("report")
    assert (len(said["findings"]), said["findings"][-1], said["wrong"]) == (31, "And 2 more", [])
    assert said["faults"][-1].startswith("No pass has finished")
