"""The demo house, and the command that starts it."""

from collections import Counter
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
import signal
import socket
import sqlite3
import subprocess
import time
from unittest.mock import patch

from playwright.sync_api import expect
import psutil
import pytest

from custom_components.brain.features.routines.views import shape_of
from custom_components.brain.proposals.admission import MAX_WAITING
from demo.accounts import GUEST, OWNER
from demo.build import write_history
from demo.folder import DemoError, claim, clear
from demo.hardware.devices import DEVICES
from demo.place import DEFAULT_ZONE, Place, machine_zone
from demo.server import HOST, free_port
from tests.support.browser import ROOT, Api, CommandError, wait_for
from tests.support.demo_days import learnt
from tests.support.pages import BEDROOM, CELLAR, DUSK, HALL, KITCHEN, STUDY

ENTITY_IDS = [device.entity_id for device in DEVICES]


@pytest.fixture(scope="module")
def core(start_module_core):
    return start_module_core(brain=False)


def query(path, sql, *values):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
        return database.execute(sql, values).fetchall()


def days_ago(days):
    return (datetime.now(UTC) - timedelta(days=days)).isoformat()


def test_core_listens_on_loopback_only_and_logs_no_error(core):
    assert core.addresses() == {(HOST, core.port)}
    components = set(core.owner.get("/api/config")["components"])
    assert not components & {"bluetooth", "cloud", "default_config", "dhcp", "ssdp", "zeroconf"}
    assert core.errors() == []


def test_every_entity_has_a_device_in_its_room(core):
    areas = {a["area_id"]: a["name"] for a in core.owner.ws("config/area_registry/list")}
    rooms = {d["id"]: areas.get(d["area_id"]) for d in core.owner.ws("config/device_registry/list")}
    found = {
        entity["entity_id"]: rooms[entity["device_id"]]
        for entity in core.owner.ws("config/entity_registry/list")
        if entity["platform"] == "demo_hardware"
    }
    assert found == {device.entity_id: device.area for device in DEVICES}


@pytest.mark.parametrize("entity_id", [*ENTITY_IDS, "automation.landing_light_on_motion"])
def test_the_first_row_that_core_records_equals_the_last_one_planted(core, house, entity_id):
    sql = (
        "SELECT state, attributes_id FROM states JOIN states_meta USING (metadata_id)"
        " WHERE states_meta.entity_id = ? ORDER BY state_id"
    )
    planted = query(house / "home-assistant_v2.db", sql, entity_id)
    live = wait_for(
        lambda: query(core.folder / "home-assistant_v2.db", sql, entity_id)[len(planted) :]
    )
    assert live[0] == planted[-1]


def test_the_planted_statistics_are_those_of_the_planted_states(core):
    sensor, period = "sensor.conservatory_temperature", {"start_time": days_ago(2)}
    ids = {"statistic_ids": [sensor], "types": ["mean", "min", "max"]}
    hour = core.owner.ws("recorder/statistics_during_period", period="hour", **ids, **period)
    first = hour[sensor][0]
    start, end = first["start"] / 1000, first["end"] / 1000
    states = query(
        core.folder / "home-assistant_v2.db",
        "SELECT last_updated_ts, state FROM states JOIN states_meta USING (metadata_id)"
        " WHERE states_meta.entity_id = ? AND last_updated_ts BETWEEN ? AND ? ORDER BY 1 DESC",
        *(sensor, start - 86400, end),
    )
    seconds = [next(float(v) for ts, v in states if ts <= start + s) for s in range(3600)]
    assert (first["min"], first["max"]) == (min(seconds), max(seconds))
    assert first["mean"] == pytest.approx(sum(seconds) / 3600, abs=0.01)
    assert core.owner.ws("recorder/validate_statistics") == {}


def test_the_logbook_names_each_cause(core):
    def turned(entity_id, state):
        rows = core.owner.ws("logbook/get_events", start_time=days_ago(9), entity_ids=[entity_id])
        return [row for row in rows if row.get("state") == state]

    owner = core.owner.ws("auth/current_user")["id"]
    assert {row["context_user_id"] for row in turned("light.hall_lamp", "on")} == {owner}
    assert {row.get("context_user_id") for row in turned("light.hall_lamp", "off")} == {None}
    assert {row["context_name"] for row in turned("light.landing_light", "on")} == {
        "Landing light on motion"
    }


def test_the_dashboard_works_the_hardware(core, open_page):
    page = open_page(core)
    before = core.owner.state("light.reading_light")["state"]
    page.locator("hui-tile-card", has_text="Reading light").locator("ha-tile-icon").click()
    wait_for(lambda: core.owner.state("light.reading_light")["state"] != before)
    assert page.errors == []


@pytest.mark.slow
def test_cores_own_pages_show_the_past(core, open_page):
    since = (datetime.now(UTC) - timedelta(days=7)).strftime("%Y-%m-%dT%H:%M:%SZ")
    until = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    period = f"start_date={since}&end_date={until}"
    page = open_page(core, f"/logbook?entity_id=light.porch_light&{period}")
    expect(page.get_by_text("Porch light at sunset").first).to_be_visible()
    page.goto(f"/history?entity_id=light.hall_lamp,sensor.garden_temperature&{period}")
    expect(page.locator("state-history-chart-timeline canvas").first).to_be_visible()
    expect(page.locator("state-history-chart-line canvas").first).to_be_visible()
    assert page.errors == []


def test_a_client_renews_its_token_before_it_expires(core):
    api = Api(core.url, OWNER)
    api.tokens["access_token"] = "expired"
    with patch("demo.client.time") as clock:
        clock.monotonic.return_value = time.monotonic() + api.tokens["expires_in"]
        assert api.ws("auth/current_user")["is_owner"]


def test_the_guest_is_no_admin(core, open_page):
    page = open_page(core, account=GUEST, size="phone", dark=True)
    expect(page.get_by_text("Hall lamp")).to_be_visible()
    # The themes arrive apart from the states.
    page.wait_for_function(
        "() => document.querySelector('home-assistant').hass.themes?.darkMode !== undefined"
    )
    seen = page.locator("home-assistant").evaluate(
        "({hass}) => [hass.user.name, hass.user.is_admin, hass.themes.darkMode, innerWidth]"
    )
    assert seen == ["Guest", False, True, 390]
    with pytest.raises(CommandError, match="unauthorized"):
        core.guest.ws("config/auth/list")


def test_a_page_reaches_no_other_server(core, open_page):
    page = open_page(core, "/manifest.json", account=None)
    with socket.create_server((HOST, 0)) as other:
        url = f"http://{HOST}:{other.getsockname()[1]}/"
        assert page.evaluate("url => fetch(url).catch(() => 'aborted')", url) == "aborted"
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()


@pytest.mark.slow
def test_the_house_survives_a_purge_and_a_restart(core):
    database = core.folder / "home-assistant_v2.db"
    earlier = core.errors()
    cut = (datetime.now(UTC) - timedelta(days=21)).timestamp()
    core.owner.call("recorder.purge", keep_days=20)
    wait_for(lambda: query(database, "SELECT min(last_updated_ts) FROM states")[0][0] > cut)
    core.owner.call("lock.unlock", entity_id="lock.front_door")
    core.restart()
    assert core.owner.state("lock.front_door")["state"] == "unlocked"
    assert query(database, "PRAGMA foreign_key_check") == []
    assert core.errors() == earlier


@pytest.mark.slow
@pytest.mark.parametrize(
    ("zone", "now"),
    [
        ("Europe/Amsterdam", "2027-03-29 00:02"),
        ("America/Los_Angeles", "2026-11-08 18:40"),
        ("Pacific/Auckland", "2027-06-23 04:00"),
        ("Asia/Kolkata", "2027-01-02 23:59"),
    ],
)
def test_the_habits_are_there_whenever_the_house_is_built(tmp_path, zone, now):
    place = Place.in_zone(zone)
    end = datetime.fromisoformat(now).replace(tzinfo=place.zone)
    write_history(tmp_path / "db", place, "ab" * 16, end.timestamp())

    def called(entity_id, state):
        rows = query(
            tmp_path / "db",
            "SELECT last_updated_ts FROM states JOIN states_meta USING (metadata_id)"
            " WHERE states_meta.entity_id = ? AND state = ?"
            " AND context_id_bin IN (SELECT context_id_bin FROM events)",
            entity_id,
            state,
        )
        return [datetime.fromtimestamp(ts, place.zone) for (ts,) in rows]

    hall = called("light.hall_lamp", "on")
    assert len(hall) >= 37
    assert all(at.weekday() < 5 and "18:36" <= f"{at:%H:%M}" <= "18:44" for at in hall)
    bedtimes = Counter(at.hour for at in called("light.living_room_lamp", "off"))
    assert set(bedtimes) == {23, 0}
    assert bedtimes.total() >= 26
    assert len(called("cover.bedroom_blinds", "open")) >= 30
    assert {at.hour for at in called(BEDROOM, "off")} >= {22, 23, 0}
    assert called(STUDY, "on") == called(STUDY, "off") == []
    assert len(called("switch.coffee_machine", "on")) == 5
    assert {f"{at:%X}" for at in called("switch.pond_pump", "on")} <= {"06:00:00", "06:00:01"}
    assert query(tmp_path / "db", "SELECT max(last_updated_ts) FROM states")[0][0] < end.timestamp()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("zone", "now"),
    [
        # The eight weeks around the earliest and the latest sunset, when it moves least.
        ("Europe/Amsterdam", "2027-01-08 09:00"),
        ("Pacific/Auckland", "2027-07-23 23:30"),
        # Just after the clocks change.
        ("Europe/Amsterdam", "2027-03-29 00:02"),
        ("America/Los_Angeles", "2026-11-08 18:40"),
        ("Asia/Kolkata", "2026-12-25 16:00"),
    ],
)
def test_the_learner_finds_each_shape_and_the_wall_switches_on_any_date(zone, now):
    place = Place.in_zone(zone)
    found, asked = learnt(place, datetime.fromisoformat(now).replace(tzinfo=place.zone))

    def shapes(some):
        return {one.routine.entity_ids[0]: shape_of(one.routine) for one in some}

    assert shapes(found[:MAX_WAITING]) == {HALL: "clock", DUSK: "sunset", BEDROOM: "after"}
    assert shapes(found[MAX_WAITING:])[CELLAR] == "after"
    assert shapes(asked) == {STUDY: "room", KITCHEN: "clock"}
    assert [term.kind for term in asked[0].routine.steps[0].conditions] == ["dark_by_sensor"]


@pytest.mark.parametrize(
    ("setting", "zone"),
    [
        ("Asia/Tokyo", "Asia/Tokyo"),
        (":/usr/share/zoneinfo/America/Argentina/Salta", "America/Argentina/Salta"),
        ("Etc/UTC", DEFAULT_ZONE),
        ("CET-1CEST", DEFAULT_ZONE),
    ],
)
def test_the_machines_zone_is_used_when_it_names_a_place(monkeypatch, setting, zone):
    monkeypatch.setenv("TZ", setting)
    assert machine_zone() == zone


@contextmanager
def demo(*arguments):
    command = [ROOT / "scripts" / "demo", *map(str, arguments)]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def read_until(process, text):
    output = ""
    while text not in output:
        line = process.stdout.readline()
        assert line, output
        output += line
    return output


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "configuration.yaml").write_text("mine")
    with demo("--dir", tmp_path, "--port", 0) as process:
        read_until(process, "not a demo's")
        assert process.wait() == 1
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("configuration.yaml", "mine")]


def test_a_taken_port_is_named_before_anything_is_built(tmp_path):
    with socket.create_server((HOST, 0)) as taken:
        port = taken.getsockname()[1]
        with demo("--dir", tmp_path, "--port", port) as process:
            assert f"port {port}" in read_until(process, "--port")
            assert process.wait() == 1
    assert list(tmp_path.iterdir()) == []


def test_a_running_demos_folder_is_refused(tmp_path):
    with claim(tmp_path), pytest.raises(DemoError, match="is running"), claim(tmp_path):
        pass


def test_a_rebuild_follows_no_link(tmp_path):
    (tmp_path / "source").mkdir()
    (tmp_path / "source" / "code.py").touch()
    folder = tmp_path / "demo"
    with claim(folder):
        (folder / "components").mkdir()
        for link in (folder / "link", folder / "components" / "link"):
            link.symlink_to(tmp_path / "source")
        clear(folder)
    assert [path.name for path in folder.iterdir()] == [".brain-demo"]
    assert (tmp_path / "source" / "code.py").exists()


@pytest.mark.slow
def test_the_command_starts_stops_and_carries_on(tmp_path):
    port = free_port()
    url = f"http://{HOST}:{port}"
    with demo("--dir", tmp_path, "--port", port, "--without-brain") as process:
        output = read_until(process, "Ctrl-C")
        assert url in output
        assert "demo / demo" in output
        owner = Api(url, OWNER)
        assert not owner.has_brain()
        assert all(owner.state(entity_id) for entity_id in ENTITY_IDS)
        owner.call("lock.unlock", entity_id="lock.front_door")
        children = psutil.Process(process.pid).children()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 0
        assert [child.is_running() for child in children] == [False]
    with demo("--dir", tmp_path, "--port", port, "--keep") as process:
        read_until(process, "Ctrl-C")
        assert owner.has_brain()
        assert owner.state("lock.front_door")["state"] == "unlocked"
    assert " ERROR " not in (tmp_path / "console.log").read_text()
