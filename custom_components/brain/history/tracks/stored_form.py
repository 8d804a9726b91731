"""A track as it is written to disk, in about three bytes a row. Blocking.

The floats of ordered times are ordered as integers too, so each is kept as the difference from the
one before. All first bytes go together, then all second ones, and so on, which is what lets zlib
drop the many zeros. The states' codes come last.
"""

from array import array
from base64 import b64decode, b64encode
from itertools import accumulate, chain
from operator import sub
from typing import Any, Final
import zlib

from ...base import codec
from ...base.span import Span
from .packed_states import PackedStates
from .track import Track, packed_times

_TIME_BYTES: Final = 8


def encode(track: Track) -> dict[str, Any]:
    """Return a track as JSON."""
    bits, states = packed_times(track.times).cast("B").cast("q"), PackedStates.of(track.states)
    steps = array("q", map(sub, bits, chain([0], bits), strict=False)).tobytes()
    columns = [*(steps[byte::_TIME_BYTES] for byte in range(_TIME_BYTES)), states.codes]
    packer = zlib.compressobj(strategy=zlib.Z_RLE)
    # A block for each column, so that each gets a code of its own.
    blocks = [packer.compress(column) + packer.flush(zlib.Z_BLOCK) for column in columns]
    return {
        "seen": codec.encode(track.seen),
        "states": list(states.names),
        "rows": b64encode(b"".join([*blocks, packer.flush()])).decode(),
    }


def decode(stored: dict[str, Any]) -> Track:
    """Return the track that was encoded."""
    seen = codec.decode(tuple[Span, ...], stored["seen"])
    names = codec.decode(tuple[str, ...], stored["states"])
    try:
        columns = zlib.decompress(b64decode(stored["rows"]))
    except zlib.error as error:
        raise ValueError("its rows are damaged") from error
    count, rest = divmod(len(columns), _TIME_BYTES + 1)
    raw, codes = bytearray(count * _TIME_BYTES), columns[count * _TIME_BYTES :]
    for byte in range(_TIME_BYTES):
        raw[byte::_TIME_BYTES] = columns[byte * count : (byte + 1) * count]
    if rest or codes.translate(None, bytes(range(len(names)))):
        raise ValueError("its columns do not match")
    # Without a sign, a step back in time overflows.
    bits = array("q", accumulate(array("Q", raw)))
    return Track(seen, memoryview(bits.tobytes()).cast("d"), PackedStates(names, codes))
