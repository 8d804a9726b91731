"""Core is killed at every step of an edit. The next start finds it done, or never begun."""

import json
from math import ceil
import shutil
from signal import SIGKILL

import pytest

from tests.crashes.steps import END

pytestmark = pytest.mark.slow

ARMED = ("ask", "accept")
FIRED = (*ARMED, "open_gate")
# What has happened before, and the press that is cut short.
CASES = {
    "accept": (("ask",), "accept"),
    "undo an accept": (ARMED, "undo"),
    "remove": (ARMED, "remove"),
    "undo a removal": ((*FIRED, "remove"), "undo"),
    "accept scenes": (("design",), "accept"),
    "undo scenes": (("design", "accept"), "undo"),
    "rehearse": ((), "rehearse"),
}
# Accepts, undos and removals are cut short a hundred times or more, each case taking its share.
LEAST_KILLS = ceil(100 / len(CASES.keys() - {"rehearse"}))


def yaml_of(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.yaml")}


def strays(folder):
    patterns = ("**/.*.brain", ".storage/brain.rehearsal")
    found = [path for pattern in patterns for path in folder.glob(pattern)]
    # Core's own writer makes these, for brAIn's stores too.
    found += [p for p in folder.glob(".storage/tmp*") if b'"key": "brain.' in p.read_bytes()]
    return [path.name for path in found]


class Moment:
    """A house just before a press, of which each Core gets a copy."""

    def __init__(self, run_core, installed, place, earlier, press):
        self._run, self._press = run_core, press
        self.before = shutil.copytree(installed, place / "before")
        self.folder = place.resolve() / "house"
        assert run_core(self.before, *earlier)["exit"] == 0

    def _copy(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        return shutil.copytree(self.before, self.folder)

    def unharmed(self, *presses):
        """Return the files and the next start, after some presses and a clean stop."""
        folder = self._copy()
        if presses:
            assert self._run(folder, *presses)["exit"] == 0
        return yaml_of(folder), self.next_start()

    def kill(self, step, *, early=False):
        """Return the steps up to the fatal one."""
        ending = self._run(self._copy(), self._press, fatal=step, early=early)
        assert ending["exit"] == -SIGKILL
        return ending["steps"]

    def kills(self, *, least=1):
        """Kill at each step, and at each rename again with Core's own state just saved."""
        *steps, _ = self.kill(END)
        yield END
        renames = [step for step in steps if step.startswith("replace") and "core." not in step]
        hits = 1
        for early, some in ((False, steps), (True, renames)):
            for step in some:
                # Two saves of one store can merge, and then the kill comes at the end.
                hits += self.kill(step, early=early)[-1] == step
                yield f"{step}, just after Core's own save" if early else step
        print(f"{hits} kills")
        assert hits > len(steps)
        assert hits >= least

    def next_start(self):
        ending = self._run(self.folder, "open_gate")
        (lit,) = ending["results"]
        return {**ending["look"], "lit": lit, "strays": strays(self.folder)}


@pytest.mark.parametrize("case", CASES)
def test_the_files_are_old_or_new_and_the_next_start_agrees(run_core, installed, tmp_path, case):
    moment = Moment(run_core, installed, tmp_path, *CASES[case])
    (old_files, old), (new_files, new) = moment.unharmed(), moment.unharmed(CASES[case][1])
    for start in (old, new):
        assert start["strays"] == start["complaints"] == start["dead_links"] == []
    endings, wrong = set(), {}
    for step in moment.kills(least=LEAST_KILLS):
        files = yaml_of(moment.folder)
        endings.add(tuple(sorted(files.items())))
        found = moment.next_start()
        # Its other file is the one with the plants, which the next start takes out.
        if case == "rehearse":
            files = yaml_of(moment.folder)
        assert files in (old_files, new_files), step
        assert yaml_of(moment.folder) == files, step
        expected = old if files == old_files else new
        if found != expected:
            wrong[step] = {k: (found[k], expected[k]) for k in found if found[k] != expected[k]}
    assert not wrong, "\n".join(f"{step}: {what}" for step, what in wrong.items())
    assert len(endings) == 2


def test_a_one_off_stays_fired_from_the_first_save_on(run_core, installed, tmp_path):
    moment = Moment(run_core, installed, tmp_path, ARMED, "open_gate")
    (files, armed), (_, fired) = moment.unharmed(), moment.unharmed("open_gate")
    assert (armed["lit"], fired["lit"]) == (True, False)
    endings = set()
    for step in moment.kills():
        endings.add(saved := firing_is_saved(moment.folder))
        assert moment.next_start() == (fired if saved else armed), step
        assert yaml_of(moment.folder) == files
    assert endings == {True, False}


def firing_is_saved(folder):
    def stored(name):
        return json.loads((folder / ".storage" / name).read_text())["data"]

    (row,) = stored("brain.one_offs")["rows"].values()
    states = {s["state"]["entity_id"]: s["state"]["state"] for s in stored("core.restore_state")}
    return row.get("status") == "fired" or states[row["entity_id"]] == "off"
