"""Validates the corpus, scores today's checks on it, and with a key scores today's prompt too."""

import argparse
import asyncio
import json
import os
from pathlib import Path
import sys

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from custom_components.brain.features.captures.capture import Capture
from custom_components.brain.findings.scoring import marks
from custom_components.brain.language.claude import DEFAULT_MODEL
from tests.corpus import costed, free, validation
from tests.corpus.costed import TOKEN
from tests.corpus.report import Result


def main(arguments):
    options = _parser().parse_args(list(map(str, arguments)))
    if not (paths := options.entries or validation.paths()):
        print("The corpus has no entries.")
        return 1
    results = {"refused": [], "houses": [], "captures": []}
    captures = []
    for path in paths:
        try:
            entry = validation.read(path)
        except validation.InvalidEntryError as error:
            print(f"{path.name} is not a corpus entry:", *error.args, sep="\n  ")
            results["refused"].append(Result(path.name, faults=error.args))
            continue
        if isinstance(entry, Capture):
            print(f"{entry.title}: a valid capture")
            captures.append(entry)
        else:
            results["houses"].append(result := free.score(entry))
            print(result)
    key = os.environ.get(TOKEN, "").strip()
    if reason := _why_not_costed(options, key, captures):
        print(f"Only the free half ran: {reason}.")
        summary = {"ran": False, "reason": reason}
    else:
        summary = asyncio.run(_async_costed(captures, key, options, results["captures"]))
    broken = [result.title for group in results.values() for result in group if result.faults]
    print(f"Broken: {', '.join(broken)}" if broken else "Nothing that was scored is broken.")
    if options.report:
        encoded = {name: [result.encode() for result in group] for name, group in results.items()}
        text = json.dumps({"broken": broken, "costed": summary, **encoded}, indent=1)
        options.report.write_text(f"{text}\n", encoding="utf-8")
    return int(bool(broken))


def _why_not_costed(options, key, captures):
    if options.free:
        return "--free was given"
    if not key:
        return f"{TOKEN} is not set"
    return None if captures else "there is no valid capture to ask about"


async def _async_costed(captures, key, options, results):
    caps = costed.Caps(options.max_entries, options.max_tokens)
    async for result in costed.async_score(captures, key, options.model, caps):
        results.append(result)
        print(result, flush=True)
    scored = [result.marks for result in results if result.marks]
    whole = marks(
        [(n, name) for n, each in enumerate(scored) for name in each.hits | each.misses],
        [(n, name) for n, each in enumerate(scored) for name in each.hits | each.false_alarms],
    )
    repeats = sum(len(result.details.get("repeated_wrong", ())) for result in results)
    line = f"{options.model}: {len(scored)} of {len(results)} scored for {caps.spent:,} tokens"
    if scored:
        line += f"; precision {whole.precision:.2f}, recall {whole.recall:.2f}"
        line += f', repeats of a "wrong": {repeats}'
    print(line)
    return {
        "ran": True,
        "model": options.model,
        "tokens": caps.spent,
        "scored": len(scored),
        "precision": whole.precision,
        "recall": whole.recall,
        "repeated_wrong": repeats,
    }


def _parser():
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=f"The costed half needs an Anthropic API key in {TOKEN}."
    )
    add = parser.add_argument
    add("entries", nargs="*", type=Path, metavar="ENTRY.json", help="default: the whole corpus")
    add("--free", action="store_true", help="ask no model, even with a key")
    add("--model", default=DEFAULT_MODEL, help="the model to ask (default: %(default)s)")
    for name, default, words in (
        ("--max-entries", 10, "the most captures to ask about"),
        ("--max-tokens", 200_000, "start no run that is expected to take the total past this"),
    ):
        add(name, type=_count, default=default, metavar="N", help=f"{words} (default: {default})")
    add("--report", type=_writable, metavar="FILE", help="also write the results as JSON")
    return parser


def _count(text):
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 0 or more")
    return int(text)


def _writable(text):
    """Refuse a report's path before anything is spent on the report."""
    path = Path(text)
    if path.is_dir() or not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise argparse.ArgumentTypeError(f"{text} cannot be written")
    return path


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
