"""Replaces a file whole or not at all. Everything here blocks."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
import errno
import os
from pathlib import Path
import stat
from typing import Final

from ..base.errors import FailedError, RefusedError
from . import sizes

_PRIVATE: Final = 0o600
_ORDINARY: Final = 0o644
_WRITE_BITS: Final = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


@contextmanager
def explained(name: str) -> Iterator[None]:
    """Turn the system's refusal to write a file into a sentence."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise FailedError("writer_disk_full", file=name) from error
        if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
            raise FailedError("writer_read_only", file=name) from error
        raise FailedError("writer_disk_error", file=name, reason=_reason(error)) from error


def read(path: Path) -> bytes:
    """Return a user's file; a missing one is empty."""
    try:
        with path.open("rb") as file:
            content = file.read(sizes.MAX_BYTES + 1)
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise FailedError("writer_unreadable", file=path.name, reason=_reason(error)) from error
    sizes.require_short(path.name, content)
    return content


def swap(path: Path, expected: bytes, content: bytes) -> None:
    """Replace a user's file if it still holds what was read, keeping its link, mode and owner."""
    real = path.resolve()
    with explained(path.name), _staged(real, content) as staged:
        _inherit(real, staged, path.name)
        if path.resolve() != real or read(path) != expected:
            raise RefusedError("writer_changed", file=path.name)
        staged.replace(real)
    _sync_folder(real.parent)


def write_private(path: Path, content: bytes) -> None:
    """Write one of brAIn's own files, readable by Core's user alone."""
    with _staged(path, content) as staged:
        staged.replace(path)
    _sync_folder(path.parent)


def make_private_folder(folder: Path) -> None:
    """Make sure of a folder that only Core's user can enter."""
    if not folder.is_dir():
        folder.mkdir(mode=0o700, parents=True)
        _sync_folder(folder.parent)


def sweep(path: Path) -> None:
    """Remove the half-written copy that a crash can leave beside a file."""
    with suppress(OSError):
        _staging_path(path.resolve()).unlink()


def _staging_path(path: Path) -> Path:
    # Core's folder includes skip names that start with a dot.
    return path.with_name(f".{path.name}.brain")


@contextmanager
def _staged(path: Path, content: bytes) -> Iterator[Path]:
    staged = _staging_path(path)
    sweep(staged.with_name(path.name))
    try:
        descriptor = os.open(staged, os.O_WRONLY | os.O_CREAT | os.O_EXCL, _PRIVATE)
        try:
            rest = memoryview(content)
            while rest:
                rest = rest[os.write(descriptor, rest) :]
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
        yield staged
    finally:
        with suppress(OSError):
            staged.unlink()


def _inherit(real: Path, staged: Path, name: str) -> None:
    try:
        old = real.stat()
    except FileNotFoundError:
        staged.chmod(_ORDINARY)
        return
    # A rename ignores the file's own permissions, and root ignores them all.
    if not old.st_mode & _WRITE_BITS or not os.access(real, os.W_OK):
        raise FailedError("writer_read_only", file=name)
    new = staged.stat()
    if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
        try:
            os.chown(staged, old.st_uid, old.st_gid)
        except PermissionError as error:
            raise FailedError("writer_owner", file=name) from error
    if old.st_mode != new.st_mode:
        staged.chmod(stat.S_IMODE(old.st_mode))
    # Access lists are extended attributes, which not every system has.
    with suppress(OSError, AttributeError):
        for attribute in os.listxattr(real):
            with suppress(OSError):
                os.setxattr(staged, attribute, os.getxattr(real, attribute))


def _sync_folder(folder: Path) -> None:
    # The rename has happened by now, and some network shares cannot sync a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _reason(error: OSError) -> str:
    return error.strerror or str(error)
