"""The manifest, the strings and the services agree with the code, as hassfest would check."""

import ast
from importlib.metadata import requires
import json
from pathlib import Path
import re
from string import Formatter
import tomllib

from homeassistant import components
from homeassistant.helpers.selector import validate_selector
from homeassistant.util import slugify
from homeassistant.util.yaml import load_yaml_dict
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
import pytest

from custom_components.brain.base.errors import BrainError
from custom_components.brain.services import SERVICES
from tests.support.sentences import ERRORS, STRINGS

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "custom_components" / "brain"
COMPONENTS = Path(components.__file__).parent
MANIFEST = json.loads((PACKAGE / "manifest.json").read_text())
SENTENCES = STRINGS["common"] | ERRORS
ICONS = json.loads((PACKAGE / "icons.json").read_text())
DESCRIBED = load_yaml_dict(PACKAGE / "services.yaml")
NODES = [node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text()))]
LITERALS = {n.value for n in NODES if isinstance(n, ast.Constant) and isinstance(n.value, str)}
# Integrations that define entity platforms, which hassfest lets any integration import.
PLATFORMS = {"button", "sensor", "todo"}
# Nothing composes these, but files written by version 0.3.0 hold them.
FORMER_SENTENCES = {
    # The titles, evidence and trials of routines, in the proposals, the journal and the outbox.
    "card_between",
    "card_evidence_level",
    "card_evidence_together",
    "card_if_home",
    "card_title_on_days",
    "cued_evidence_after",
    "cued_evidence_interval",
    "routine_title_closed",
    "routine_title_off",
    "routine_title_on",
    "routine_title_open",
    "trial_cannot_replay",
    # The questions about wall switches, in the findings.
    "wall_after_cue",
    "wall_after_interval",
    "wall_at_time",
    "wall_days",
    "wall_occasions",
    "wall_question",
    "wall_went_closed",
    "wall_went_off",
    "wall_went_on",
    "wall_went_open",
    "wall_with_sunrise",
    "wall_with_sunset",
}
FROZEN = ROOT / "tests/integration/stores/formats" / MANIFEST["version"] / "storage"
# The repair for a store that cannot be read finds these by the store's name.
LOSS_SENTENCES = {
    f"lost_{store}{end}"
    for store in ("rehearsal", *(path.suffix[1:] for path in FROZEN.glob("*")))
    for end in ("", "_name")
}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def texts(node):
    if isinstance(node, str):
        yield node
    else:
        for child in node.values():
            yield from texts(child)


def paths(node, path=""):
    """Yield the dotted path of each text in a tree."""
    if isinstance(node, str):
        yield path[1:]
    else:
        for key, child in node.items():
            yield from paths(child, f"{path}.{key}")


def without_repeats(pairs):
    assert len(dict(pairs)) == len(pairs), pairs
    return dict(pairs)


@pytest.mark.parametrize("name", ["manifest.json", "icons.json", "translations/en.json"])
def test_no_key_is_given_twice(name):
    assert json.loads((PACKAGE / name).read_text(), object_pairs_hook=without_repeats)


def test_hacs_finds_what_it_asks_for():
    hacs = json.loads((ROOT / "hacs.json").read_text())
    assert hacs.keys() == {"name", "homeassistant"}
    assert hacs["name"] == MANIFEST["name"]
    assert re.fullmatch(r"\d{4}\.\d+\.\d+", hacs["homeassistant"])
    assert list(PACKAGE.parent.glob("*/manifest.json")) == [PACKAGE / "manifest.json"]
    assert (PACKAGE / "brand" / "icon.png").read_bytes().startswith(b"\x89PNG")
    assert (ROOT / "LICENSE").read_text().startswith("MIT License")
    assert (ROOT / "README.md").read_text()


def test_the_manifest_has_what_a_custom_integration_needs():
    assert MANIFEST["domain"] == PACKAGE.name
    assert all(MANIFEST[key].startswith("https://") for key in ("documentation", "issue_tracker"))
    assert all(owner.startswith("@") for owner in MANIFEST["codeowners"])
    assert MANIFEST["iot_class"] == "calculated"
    assert MANIFEST["config_flow"] is (PACKAGE / "config_flow.py").exists()
    declared = [*MANIFEST["dependencies"], *MANIFEST["after_dependencies"]]
    assert len(declared) == len(set(declared))
    assert [name for name in declared if not (COMPONENTS / name / "manifest.json").exists()] == []
    assert "\nCONFIG_SCHEMA = " in (PACKAGE / "__init__.py").read_text()


def test_the_manifest_lists_none_of_cores_own_requirements():
    def names(pins):
        return {canonicalize_name(Requirement(pin).name) for pin in pins}

    theirs = names([*requires("homeassistant"), "voluptuous"])
    assert names(MANIFEST["requirements"]) & theirs == set()


def test_the_manifest_is_ordered_and_versioned_as_the_project():
    keys = list(MANIFEST)
    assert keys == ["domain", "name", *sorted(keys[2:])]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert MANIFEST["version"] == project["version"]
    pins = (ROOT / "requirements" / "dev.in").read_text().splitlines()
    assert set(MANIFEST["requirements"]) <= set(pins)


def test_the_sdk_is_the_one_that_core_pins():
    """A pin of brAIn's own would be installed over Core's on any Core that pins another."""
    assert not [pin for pin in MANIFEST["requirements"] if re.match("anthropic|hassil", pin)]
    pins = (ROOT / "requirements" / "dev.in").read_text().splitlines()
    for domain in ("anthropic", "conversation"):
        # Core installs what an after-dependency needs, and starts nothing if that fails.
        assert (domain in MANIFEST["after_dependencies"]) is (domain != "anthropic")
        theirs = json.loads((COMPONENTS / domain / "manifest.json").read_text())
        assert set(theirs["requirements"]) <= set(pins)


def test_every_imported_component_is_declared():
    imported = set()
    for node in NODES:
        if isinstance(node, ast.ImportFrom) and node.module == "homeassistant.components":
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            imported |= set(re.findall(r"^homeassistant\.components\.(\w+)", node.module))
        elif isinstance(node, ast.Import):
            imported |= set(re.findall(r"homeassistant\.components\.(\w+)", ast.unparse(node)))
    declared = {*MANIFEST["dependencies"], *MANIFEST["after_dependencies"], "homeassistant"}
    assert imported - declared - PLATFORMS == set()


def test_every_sentence_is_used():
    used = LITERALS | FORMER_SENTENCES | LOSS_SENTENCES
    assert {key for key in SENTENCES if not {key, key.removesuffix("_one")} & used} == set()


def test_the_sentences_of_released_files_and_of_each_stores_loss_exist():
    assert (FORMER_SENTENCES | LOSS_SENTENCES) - SENTENCES.keys() == set()


def family(kind):
    return {kind.__name__}.union(*map(family, kind.__subclasses__()))


def test_every_error_has_its_own_sentence_under_exceptions():
    """An error made of another's Message is checked where a test brings it to a surface."""
    errors = family(BrainError)
    calls = [n for n in NODES if isinstance(n, ast.Call) and n.args]
    firsts = [n.args[0] for n in calls if ast.unparse(n.func).rpartition(".")[2] in errors]
    keys = {first.value for first in firsts if isinstance(first, ast.Constant)}
    assert len(keys) > 100
    assert keys - ERRORS.keys() == set()
    assert [key for key in STRINGS["common"] if {key, key.removesuffix("_one")} & {*ERRORS}] == []
    assert len(set(ERRORS.values())) == len(ERRORS)
    assert [
        text for text in ERRORS.values() if not re.search(r"\w", re.sub("{.*?}", "", text))
    ] == []
    # To the frontend's formatter, an apostrophe before a brace begins a quotation.
    assert [text for text in ERRORS.values() if "'{" in text] == []


def test_every_message_has_a_sentence_and_all_its_placeholders():
    checked, ours = 0, {"Message", "Message.of", *family(BrainError)}
    for node in NODES:
        if not isinstance(node, ast.Call) or not node.args:
            continue
        name, key = ast.unparse(node.func), node.args[0]
        if name not in ours or not isinstance(key, ast.Constant):
            continue
        given = {keyword.arg for keyword in node.keywords}
        checked += 1
        for variant in (SENTENCES[key.value], SENTENCES.get(f"{key.value}_one", "")):
            assert None in given or len(node.args) > 1 or placeholders(variant) <= given, key.value
    assert checked > 50


def test_strings_hold_no_markup_or_address():
    for text in texts(STRINGS):
        assert not re.search(r"<\w|https?://|\[%key|'\{\w+\}'", text), text
        assert text == text.strip()
        assert all(name.isidentifier() for name in placeholders(text)), text


def test_every_service_is_described_with_its_fields_and_an_icon():
    assert set(SERVICES) == set(DESCRIBED) == set(STRINGS["services"]) == set(ICONS["services"])
    for name, service in SERVICES.items():
        fields = (DESCRIBED[name] or {}).get("fields", {})
        assert set(fields) == {str(key) for key in service.fields or ()}
        assert set(fields) == set(STRINGS["services"][name].get("fields", {}))
        assert set(DESCRIBED[name] or {}) <= {"fields", "target"}
        for field in fields.values():
            assert set(field) <= {"advanced", "default", "example", "required", "selector"}
            assert validate_selector(field["selector"])
        said = STRINGS["services"][name]
        for words in (said, *said.get("fields", {}).values()):
            assert {"name", "description"} <= set(words), name


def test_the_strings_keep_to_the_closed_schema():
    key = r"[a-z0-9]+(?:[_-][a-z0-9]+)*"
    flow = rf"""(?:error|abort|progress|create_entry)\.{key} | flow_title
        | step\.{key}\.(?:title|description|submit|(?:data|data_description|menu_options)\.{key})"""
    allowed = rf"""title | common\.{key} | (?:config|options)\.(?:{flow})
        | entity\.{key}\.{key}\.(?:state_attributes\.{key}\.)?(?:name|state\.{key})
        | exceptions\.{key}\.message | selector\.{key}\.options\.{key}
        | issues\.{key}\.(?:title|description|fix_flow\.(?:{flow}))
        | services\.{key}\.(?:fields\.{key}\.)?(?:name|description)"""
    assert [path for path in paths(STRINGS) if not re.fullmatch(allowed, path, re.VERBOSE)] == []
    assert [name for name in SENTENCES if name != slugify(name)] == []
    for issue in STRINGS["issues"].values():
        assert set(issue) in ({"title", "description"}, {"title", "fix_flow"})
    for section in ("config", "options"):
        for step in STRINGS[section]["step"].values():
            assert set(step.get("data_description", ())) <= set(step.get("data", ()))


def test_the_icons_keep_to_their_schema():
    allowed = r"services\.\w+\.service|entity\.\w+\.\w+\.(default|state\.\w+)"
    assert [path for path in paths(ICONS) if not re.fullmatch(allowed, path)] == []
    assert [icon for icon in texts(ICONS) if not re.fullmatch(r"mdi:[a-z0-9-]+", icon)] == []
    assert set(ICONS["entity"]) == PLATFORMS
