"""Names each thing that this process does to a folder, and dies just before one of them."""

from collections import Counter
import os
from pathlib import Path
import re
import signal
import sys
import threading

END = "the end"
_RANDOM = re.compile(r"\b[0-9A-Z]{26}\b|(?<=tmp)\w{8}\b")
_WRITING = os.O_WRONLY | os.O_RDWR


class Steps:
    """Sees every file opened for writing, written, synced, renamed or removed, by any code."""

    def __init__(self, folder, fatal, last_words):
        self.taken = []
        self._folder, self._fatal, self._last_words = folder, fatal, last_words
        self._counts, self._lock = Counter(), threading.Lock()
        self._write, self._fsync, self._dying = os.write, os.fsync, False

    def watch(self):
        sys.addaudithook(self._on_event)
        os.write, os.fsync = self._write_in_halves, self._sync

    def step(self, name):
        with self._lock:
            if self._dying:
                return
            self._counts[name] += 1
            if (count := self._counts[name]) > 1:
                name = f"{name} ({count})"
            self.taken.append(name)
            if name not in (self._fatal, END):
                return
            self._dying = True
        self._last_words(name)
        os.kill(os.getpid(), signal.SIGKILL)

    def _touch(self, verb, path):
        if isinstance(path, int):
            path = Path(f"/proc/self/fd/{path}").readlink()
        path = Path(os.fsdecode(path))
        if path.is_relative_to(self._folder):
            self.step(f"{verb} {_RANDOM.sub('*', str(path.relative_to(self._folder)))}")

    def _on_event(self, event, args):
        if event == "open" and not isinstance(args[0], int) and args[2] & _WRITING:
            self._touch("create", args[0])
        elif event == "os.rename":
            self._touch("replace", args[1])
        elif event in ("os.remove", "os.rmdir") and os.path.lexists(args[0]):
            self._touch("remove", args[0])

    def _write_in_halves(self, descriptor, content):
        done = self._write(descriptor, content[: len(content) // 2])
        self._touch("finish writing", descriptor)
        return done + self._write(descriptor, content[done:])

    def _sync(self, descriptor):
        self._touch("sync", descriptor)
        self._fsync(descriptor)
