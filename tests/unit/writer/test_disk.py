"""Reading and replacing one file."""

import os
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from custom_components.brain.base.errors import FailedError
from custom_components.brain.writer import changes, disk
from custom_components.brain.writer.operations import Plant


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "automations.yaml"
    path.write_bytes(b"- id: a\n")
    return path


def test_a_file_that_cannot_be_read_is_not_taken_for_empty(tmp_path):
    with pytest.raises(FailedError, match="writer_unreadable"):
        disk.read(tmp_path)


def test_a_private_file_stays_so_and_is_offered_its_access_list(file, monkeypatch):
    file.chmod(0o600)
    lists = {"listxattr": lambda _: ["acl"], "getxattr": lambda *_: b"x", "setxattr": Mock()}
    monkeypatch.setattr(disk, "os", SimpleNamespace(**vars(os) | lists))
    disk.swap(file, b"- id: a\n", b"[]")
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (b"[]", 0o600)
    lists["setxattr"].assert_called_once_with(file.with_name(f".{file.name}.brain"), "acl", b"x")


def test_a_file_whose_owner_would_change_is_left_alone(file, monkeypatch):
    theirs = SimpleNamespace(st_mode=0o644, st_uid=os.getuid() + 1, st_gid=0)
    stat = type(file).stat
    monkeypatch.setattr(type(file), "stat", lambda path: theirs if path == file else stat(path))
    monkeypatch.setattr(os, "chown", Mock(side_effect=PermissionError))
    with pytest.raises(FailedError, match="writer_owner"):
        disk.swap(file, b"- id: a\n", b"[]")
    assert (file.read_bytes(), list(file.parent.iterdir())) == (b"- id: a\n", [file])


def test_a_file_without_the_entry_to_cut_is_not_written(file):
    before = file.stat().st_ino
    changes.cut_unrecorded(file, Plant([{"id": "b"}]))
    assert file.stat().st_ino == before
