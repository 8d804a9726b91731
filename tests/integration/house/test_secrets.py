"""The search for secrets holds nothing up, is not repeated, and misses no change."""

import asyncio
import logging
import os
from pathlib import Path
import re
import threading
from unittest.mock import patch

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import CoreState
from homeassistant.util.yaml import load_yaml
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.base.redaction import REDACTED
from custom_components.brain.const import DOMAIN
from custom_components.brain.house import secret_files, secrets
from custom_components.brain.house.secret_files import SecretFiles

LOGGER = logging.getLogger("custom_components.brain.card")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def age(top):
    for folder, _, _ in top.walk():
        os.utime(folder, (0, 0))


def lines(caplog):
    return [record.getMessage() for record in caplog.records if record.name == LOGGER.name]


async def test_set_up_ends_before_the_search_and_the_log_waits_for_it(house, caplog):
    hass, go, read = house.hass, threading.Event(), SecretFiles.read
    write(house.folder / "esphome" / "secrets.yaml", "wifi: Tr0ub4dor\n")

    def slow(files):
        go.wait()
        return read(files)

    hass.set_state(CoreState.starting)
    house.entry = MockConfigEntry(domain=DOMAIN)
    house.entry.add_to_hass(hass)
    with patch.object(SecretFiles, "read", slow):
        try:
            await hass.config_entries.async_setup(house.entry.entry_id)
            # Core's start waits for the same tasks as this.
            await hass.async_block_till_done()
            assert house.entry.state is ConfigEntryState.LOADED
            LOGGER.warning("Saw %s", "Tr0ub4dor")
            wanted = asyncio.create_task(secrets.async_redactor(hass))
            await hass.async_block_till_done()
            assert (lines(caplog), wanted.done()) == ([], False)
        finally:
            go.set()
        assert (await wanted).text("Tr0ub4dor") == REDACTED
    assert lines(caplog) == [f"Saw {REDACTED}"]


async def test_if_the_first_search_fails_the_log_quotes_nothing(house, caplog):
    with patch.object(SecretFiles, "read", side_effect=RuntimeError("Tr0ub4dor")):
        await house.add_brain()
    LOGGER.warning("Saw %s", "Tr0ub4dor")
    assert lines(caplog) == ["Saw %s"]
    assert "Could not gather the secrets" in caplog.text
    assert "Tr0ub4dor" not in caplog.text


async def test_if_a_later_search_fails_a_new_secret_is_not_logged(house, caplog):
    await house.add_brain()
    with patch.object(SecretFiles, "read", side_effect=RuntimeError):
        house.hass.bus.async_fire("call_service", {"domain": "script", "service": "reload"})
        LOGGER.warning("Saw %s", "Tr0ub4dor")
        await house.settle()
    await secrets.async_redactor(house.hass)
    LOGGER.warning("Saw %s", "a lamp")
    assert lines(caplog) == ["Saw %s", "Saw a lamp"]


async def test_the_log_says_how_many_held_lines_it_dropped(house, caplog):
    await house.add_brain()
    house.hass.bus.async_fire("call_service", {"domain": "script", "service": "reload"})
    for number in range(1003):
        LOGGER.warning("Line %s", number)
    await house.settle()
    assert lines(caplog) == [f"Line {number}" for number in range(3, 1003)]
    assert "Dropped 3 lines" in caplog.text


async def test_a_burst_of_reloads_costs_two_looks(house):
    await house.add_brain()
    with patch.object(SecretFiles, "read", autospec=True, return_value=[]) as read:
        for domain in ("automation", "script", "scene", "zone", "group"):
            house.hass.bus.async_fire("call_service", {"domain": domain, "service": "reload"})
        await house.settle()
    assert read.call_count == 2


def test_only_what_changed_is_listed_and_parsed_again(tmp_path):
    for number in range(20):
        write(tmp_path / "hoard" / str(number) / "a.yaml", "a: b\n")
    write(tmp_path / "secrets.yaml", "a: first\n")
    age(tmp_path)
    files = SecretFiles(str(tmp_path))
    assert files.read() == ["first"]
    write(tmp_path / "hoard" / "7" / "secrets.yaml", "a: second\n")
    with (
        patch("os.scandir", wraps=os.scandir) as listed,
        patch.object(secret_files, "_values", wraps=secret_files._values) as parsed,
    ):
        assert sorted(files.read()) == ["first", "second"]
    assert [Path(call.args[0]) for call in listed.call_args_list] == [tmp_path / "hoard" / "7"]
    assert parsed.call_count == 1


def test_what_a_secrets_file_includes_is_secret_too(tmp_path):
    write(tmp_path / "secrets.yaml", "a: !include keys/a.yaml\n# b: !include plain.yaml\n")
    write(tmp_path / "plain.yaml", "b: harmless\n")
    write(tmp_path / "keys" / "a.yaml", "first\n")
    files = SecretFiles(str(tmp_path))
    assert {"first", "harmless"}.intersection(files.read()) == {"first"}
    write(tmp_path / "keys" / "a.yaml", "b: second\nloop: !include '../secrets.yaml'\n")
    assert "second" in files.read()


@pytest.mark.parametrize("kind", ["list", "merge_list", "named", "merge_named"])
@pytest.mark.parametrize("folder", ["keys", "my keys", "'my keys'"])
def test_so_is_what_core_takes_from_an_included_folder(tmp_path, kind, folder):
    write(tmp_path / "secrets.yaml", f"a: !include_dir_{kind} {folder}\n")
    keys = tmp_path / folder.strip("'")
    names = ("a.yaml", "deep/b.yaml", ".c.yaml", ".old/d.yaml", "e.yml", "../f.yaml")
    for number, name in enumerate(names):
        write(keys / name, f"- word{number}\n" if "list" in kind else f"k{number}: word{number}\n")
    in_core = re.findall(r"word\d", str(load_yaml(tmp_path / "secrets.yaml")))
    files = SecretFiles(str(tmp_path))
    assert sorted(v for v in files.read() if "word" in v) == in_core == ["word0", "word1"]
    write(keys / "later.yaml", "b: !include ../f.yaml\nloop: !include_dir_list .\n")
    assert "word5" in files.read()


def test_an_include_hides_no_value_beside_it(tmp_path, monkeypatch):
    monkeypatch.setenv("BRAIN_TEST_KEY", "Tr0ub4dor")
    text = 'a: [!include "\\0", !include_dir_list gone]\nb: !env_var BRAIN_TEST_KEY\nc: 0x1F40\n'
    write(tmp_path / "secrets.yaml", text)
    assert {"Tr0ub4dor", "0x1F40", "8000"} <= set(SecretFiles(str(tmp_path)).read())


def test_a_broken_file_still_leads_to_what_it_includes(tmp_path):
    write(tmp_path / "secrets.yaml", "a: 'open\nb: !include_dir_list keys\nc: !include c.yaml\n")
    write(tmp_path / "keys" / "b.yaml", "first\n")
    write(tmp_path / "c.yaml", "second\n")
    assert {"first", "second"} <= set(SecretFiles(str(tmp_path)).read())


@pytest.mark.parametrize(
    "place", ["config/old", "config", "config/old/new/newer", "config/moved", "later"]
)
def test_a_secret_written_after_the_search_is_found_and_the_old_one_kept(tmp_path, place):
    top = tmp_path / "config"
    write(top / "old" / "secrets.yaml", "a: first\n")
    (top / "link").symlink_to(tmp_path / "later")
    age(tmp_path)
    files = SecretFiles(str(top))
    assert files.read() == ["first"]
    if place == "config/moved":
        (top / "old").rename(top / "moved")
    write(tmp_path / place / "secrets.yaml", "a: other\n")
    assert sorted(files.read()) == ["first", "other"]


def test_a_link_to_itself_and_an_empty_value_hide_no_secret(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    write(tmp_path / "secrets.yaml", "a:\nb: first\n")
    assert set(SecretFiles(str(tmp_path)).read()) == {"", "first"}


async def test_a_search_that_is_cancelled_is_no_error_and_the_log_quotes_nothing(house, caplog):
    await house.add_brain()
    house.hass.bus.async_fire("call_service", {"domain": "script", "service": "reload"})
    (search,) = (task for task in asyncio.all_tasks() if task.get_name() == "brain secrets")
    search.cancel()
    LOGGER.warning("Saw %s", "Tr0ub4dor")
    await asyncio.wait([search])
    assert lines(caplog) == ["Saw %s"]
    assert "Could not gather" not in caplog.text
    await secrets.async_redactor(house.hass)
