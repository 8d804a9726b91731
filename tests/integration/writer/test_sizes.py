"""A file that is too large, too deep or too repetitive is refused before it is loaded."""

import pytest

from custom_components.brain.writer import sizes
from tests.support.writing import MINE


def chain(count, step):
    links = "".join(f"  a{n + 1}: &a{n + 1} {step.replace('@', f'*a{n}')}\n" for n in range(count))
    return f"- a0: &a0 {{x: 1}}\n{links}".encode()


def nested(levels):
    """Return an entry whose innermost list stands at some level of the file."""
    return b"- a: " + b"[" * (levels - 2) + b"]" * (levels - 2) + b"\n"


def padded(size):
    return MINE + b"#" * (size - len(MINE) - 1) + b"\n"


PAST = {
    "bytes": (padded(sizes.MAX_BYTES + 1), "writer_too_large", "larger than 2 MB"),
    "bytes with the entry": (padded(sizes.MAX_BYTES), "writer_would_outgrow", "would be larger"),
    "one level": (nested(sizes.MAX_DEPTH + 1), "writer_too_deep", "more than 100 levels"),
    # Enough to overflow the stack of libyaml's loader, which would take Core with it.
    "brackets": (MINE + nested(500_000), "writer_too_deep", "Line 6 of automations.yaml"),
    "dashes": (b"- " * 500_000, "writer_too_deep", "Line 1 "),
    "levels by alias": (chain(200, "[@]"), "writer_too_deep", "Line 98 "),
    "doubling": (chain(60, "[@, @]"), "writer_too_many_values", "more than 250,000 values"),
    "merging": (chain(45, "{<<: [@, @]}"), "writer_too_many_values", "By line 16"),
    "circle": (MINE + b"- &a {b: *a}\n", "writer_circular", "line 6"),
}


@pytest.mark.parametrize("case", PAST)
async def test_past_a_limit(desk, case):
    content, key, words = PAST[case]
    await desk.start()
    desk.file.write_bytes(content)
    assert words in await desk.refused(key, desk.add())
    assert not desk.traces()


async def test_the_configuration_is_held_to_the_same_limits(desk):
    await desk.start()
    (desk.home.folder / "configuration.yaml").write_bytes(nested(500_000))
    assert "configuration.yaml" in await desk.refused("writer_too_deep", desk.add())


async def test_just_within_the_limits(desk):
    await desk.start()
    content = nested(sizes.MAX_DEPTH) + chain(10, "[@, @]") + padded(sizes.MAX_BYTES - 2000)
    desk.file.write_bytes(content)
    await desk.writer.async_undo((await desk.add()).id)
    assert desk.file.read_bytes() == content
