"""The manifest, the strings and the services agree with the code, as hassfest would check."""

import ast
import json
from pathlib import Path
import re
from string import Formatter
import tomllib

from homeassistant import components
from homeassistant.util.yaml import load_yaml_dict

from custom_components.brain.services import SERVICES

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "custom_components" / "brain"
COMPONENTS = Path(components.__file__).parent
MANIFEST = json.loads((PACKAGE / "manifest.json").read_text())
STRINGS = json.loads((PACKAGE / "translations" / "en.json").read_text())
SENTENCES = STRINGS["common"]
NODES = [node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text()))]
LITERALS = {n.value for n in NODES if isinstance(n, ast.Constant) and isinstance(n.value, str)}
# Integrations that define entity platforms, which hassfest lets any integration import.
PLATFORMS = {"button", "sensor", "todo"}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def texts(node):
    if isinstance(node, str):
        yield node
    else:
        for child in node.values():
            yield from texts(child)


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
        assert domain in MANIFEST["after_dependencies"]
        theirs = json.loads((COMPONENTS / domain / "manifest.json").read_text())
        assert set(theirs["requirements"]) <= set(pins)


def test_every_imported_component_is_declared():
    imported = set()
    for node in NODES:
        if isinstance(node, ast.ImportFrom) and node.module == "homeassistant.components":
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            imported |= set(re.findall(r"^homeassistant\.components\.(\w+)", node.module))
    declared = {*MANIFEST["dependencies"], *MANIFEST["after_dependencies"], "homeassistant"}
    assert imported - declared - PLATFORMS == set()


def test_every_sentence_is_used():
    assert {key for key in SENTENCES if not {key, key.removesuffix("_one")} & LITERALS} == set()


def test_every_message_has_a_sentence_and_all_its_placeholders():
    checked = 0
    for node in NODES:
        if not isinstance(node, ast.Call) or not node.args:
            continue
        name, key = ast.unparse(node.func), node.args[0]
        ours = {"Message", "Message.of", "RefusedError", "NotFoundError", "UnreadableError"}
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
    described = load_yaml_dict(PACKAGE / "services.yaml")
    icons = json.loads((PACKAGE / "icons.json").read_text())["services"]
    assert set(SERVICES) == set(described) == set(STRINGS["services"]) == set(icons)
    for name, service in SERVICES.items():
        fields = (described[name] or {}).get("fields", {})
        assert set(fields) == {str(key) for key in service.schema.schema}
        assert set(fields) == set(STRINGS["services"][name].get("fields", {}))
        assert all("selector" in field for field in fields.values())
