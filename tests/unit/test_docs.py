"""The manual's links resolve, and its reference names what the code has."""

from dataclasses import fields
from pathlib import Path
import re

from homeassistant import components
from homeassistant.util.yaml import load_yaml_dict
import pytest

from custom_components.brain.base.options import Options
from custom_components.brain.base.store.file import ValueStore
from custom_components.brain.services import SERVICES

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "custom_components" / "brain"
README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
REFERENCE = (ROOT / "docs" / "reference.md").read_text()


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def links(page):
    """Yield the file and the anchor of each link within the repository."""
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def listed(heading):
    """Return the names in the first column of a section of the reference."""
    section = REFERENCE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    cells = re.findall(r"^\| (.+?) \|", section, re.MULTILINE)
    return set(re.findall(r"`(.+?)`", " ".join(cells)))


def in_source(pattern):
    source = "".join(path.read_text() for path in PACKAGE.rglob("*.py"))
    return set(re.findall(pattern, source))


def test_every_link_resolves():
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page in (
            README,
            ROOT / "CONTRIBUTING.md",
            ROOT / "tests" / "corpus" / "README.md",
            *MANUAL,
        )
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_links_every_page():
    assert {page.resolve() for page in MANUAL} - {target for target, _ in links(README)} == set()


def test_every_picture_is_shown():
    shown = {target for page in (README, *MANUAL) for target, _ in links(page)}
    assert {path.resolve() for path in (ROOT / "docs" / "images").iterdir()} - shown == set()


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("Options", {field.name for field in fields(Options)}),
        ("Actions", {f"brain.{name}" for name in SERVICES}),
        ("Websocket commands", in_source(r'(?:command|subscription)\(\s*"(brain/[\w/]+)"')),
        ("Scripts", {f"scripts/{p.name}" for p in (ROOT / "scripts").iterdir() if p.is_file()}),
    ],
)
def test_the_reference_lists_what_there_is(heading, names):
    assert listed(heading) == names


def test_the_reference_lists_every_store():
    files = {name for name in listed("Stored data") if not name.endswith("/")}
    names = in_source(r'StoreFile\(hass, "(\w+)"') | {s.name for s in ValueStore.__subclasses__()}
    assert files == {f"brain.{name}" for name in names}


def test_every_rule_of_the_quality_scale_is_answered_with_a_reason():
    cores = load_yaml_dict(Path(components.__file__).parent / "anthropic" / "quality_scale.yaml")
    rules = load_yaml_dict(PACKAGE / "quality_scale.yaml")["rules"]
    assert rules.keys() >= cores["rules"].keys()
    for name, rule in rules.items():
        assert rule["status"] in ("done", "exempt", "todo"), name
        assert rule["comment"], name
