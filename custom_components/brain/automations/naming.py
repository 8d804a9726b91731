"""All that an automation or a script needs to exist, with its variables and guards followed."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
import re
from typing import Any, Final

from .actions import Kind, Path, Step, steps_of
from .config import Config, as_list, conditions_of, triggers_of
from .named import NameKind, Naming, Reference
from .slots import TARGET_SORTS, Slot, slots_of_step, slots_of_tests
from .targets import calls_of, is_template
from .templates import EACH, Term, read_template

# Gives the file and the line of a string in the config.
type Locate = Callable[[Any], tuple[str | None, int | None]]

REGISTRY_ID: Final = re.compile(r"[0-9a-f]{32}")
# No id ends in an underscore, so one that does is a prefix.
_ENTITY_ID: Final = re.compile(r"[a-z][a-z0-9_]*\.[a-z0-9](?:[a-z0-9_]*[a-z0-9])?")
_NO_TARGET: Final = frozenset({"", "all", "none"})
# The domain of what each action makes, and the field that names it.
_CREATORS: Final = {
    "scene.create": ("scene", "scene_id"),
    "group.set": ("group", "object_id"),
    "device_tracker.see": ("device_tracker", "dev_id"),
}
_TEMPLATED_PART: Final = re.compile(r"\{.*\}", re.DOTALL)
# A guard in one of these holds for the rest of its sequence.
_GATES: Final = (Kind.CONDITION, Kind.VARIABLES, Kind.WAIT_TEMPLATE)


@dataclass(frozen=True, slots=True)
class _Part:
    """Slots that run together. A guard among them covers every later part under `reach`."""

    section: str
    path: Path
    reach: Path
    slots: list[Slot]


def naming_of(config: Config, locate: Locate, *, from_blueprint: bool = False) -> Naming:
    """Return what the enabled parts of a config name, each name once."""
    extractor = _Extractor(config, locate)
    found: dict[tuple[Any, ...], Reference] = {}
    for reference in extractor.references(from_blueprint=from_blueprint):
        key = (reference.sort, reference.name, reference.by_name, reference.passed_to)
        found.setdefault(key, reference)
    return Naming(
        references=tuple(found.values()),
        creates=frozenset(_created_by(config)),
        takes=frozenset(extractor.takes | _entity_fields(config)),
    )


def strings_in(value: Any) -> Iterator[str]:
    """Yield every string in a value, keys included."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        for pair in value.items():
            yield from strings_in(pair)
    elif isinstance(value, list | tuple | set | frozenset):
        for item in value:
            yield from strings_in(item)


class _Extractor:
    def __init__(self, config: Config, locate: Locate) -> None:
        self._config, self._locate = config, locate
        self._steps = [step for step in steps_of(config) if step.enabled]
        self._read = cache(read_template)
        self._path: Path = ()
        self._declared = [config.get("trigger_variables"), config.get("variables")]
        self._variables: dict[str, list[Any]] = {}
        for block in (
            *self._declared,
            *(t.get("variables") for t in triggers_of(config) if isinstance(t, Mapping)),
            *(step.config.get("variables") for step in self._steps),
        ):
            for name, value in block.items() if isinstance(block, Mapping) else ():
                self._variables.setdefault(name, []).append(value)
        self._loops = [step for step in self._steps if step.kind is Kind.REPEAT]
        self.takes: set[str] = set()

    def references(self, *, from_blueprint: bool) -> Iterator[Reference]:
        guards: list[tuple[Path, set[str]]] = []
        for part in self._parts():
            self._path = part.path
            if guarded := self._guarded(part.slots):
                guards.append((part.reach, guarded))
            optional = {
                name
                for reach, names in guards
                if part.path[: len(reach)] == reach
                for name in names
            }
            for slot in part.slots:
                for reference in self._named(slot):
                    # Core resolves these as it loads the config, whatever guards them.
                    by_id = reference.sort is NameKind.ENTITY and "." not in reference.name
                    if slot.validated or by_id:
                        yield replace(reference, validated_in=part.section)
                    elif reference.name not in optional:
                        yield reference
        if from_blueprint:
            optional = {name for _, names in guards for name in names}
            yield from (ref for ref in self._inputs() if ref.name not in optional)

    def _parts(self) -> Iterator[_Part]:
        for index, trigger in enumerate(triggers_of(self._config)):
            path = ("triggers", index)
            yield _Part("triggers", path, path, list(slots_of_tests(trigger)))
        yield _Part("variables", (), (), [Slot(self._declared)])
        yield _Part("conditions", (), (), list(slots_of_tests(conditions_of(self._config))))
        for step in self._steps:
            reach = step.path[:-1] if step.kind in _GATES else step.path
            yield _Part("actions", step.path, reach, list(slots_of_step(step)))

    def _inputs(self) -> Iterator[Reference]:
        """Yield the entities that a blueprint keeps in variables, wherever they go from there."""
        for block in self._declared:
            for value in block.values() if isinstance(block, Mapping) else ():
                if isinstance(value, Mapping):
                    yield from self._named(Slot(value, is_target=True))
                elif not is_template(value):
                    named = self._named(Slot(value, NameKind.ENTITY))
                    yield from (replace(ref, presumed=True) for ref in named if "." in ref.name)

    def _guarded(self, slots: Iterable[Slot]) -> set[str]:
        return {
            name.lower()
            for slot in slots
            for text in filter(is_template, strings_in(slot.value))
            for term in self._read(text).guarded
            for name in strings_in(self._resolve(term))
        }

    def _named(self, slot: Slot) -> Iterator[Reference]:
        if slot.is_target:
            for target, _ in self._whole(slot.value):
                for key, sort in TARGET_SORTS.items() if isinstance(target, Mapping) else ():
                    yield from self._named(Slot(target.get(key), sort))
        elif slot.sort:
            for value, source in self._whole(slot.value, slot.sort):
                for sort, name in _names(slot.sort, value, foreign=slot.foreign):
                    yield self._reference(sort, name, source, passed_to=slot.passed_to)
        else:
            for text in filter(is_template, strings_in(slot.value)):
                yield from self._looked_up(text)

    def _looked_up(self, text: str) -> Iterator[Reference]:
        for asked, term in self._read(text).lookups:
            for value, source in self._held(term, text, asked):
                # The device functions take an entity too, and the entity ones a device or a name.
                dotted = "." in str(value)
                if asked is NameKind.ENTITY and not dotted:
                    continue
                meant = NameKind.ENTITY if asked is NameKind.DEVICE and dotted else asked
                for sort, name in _names(meant, value, foreign=meant is NameKind.DEVICE):
                    by_name = sort in (NameKind.AREA, NameKind.FLOOR, NameKind.LABEL)
                    yield self._reference(sort, name, source, by_name=by_name)

    def _reference(self, sort: NameKind, name: str, source: Any, **details: Any) -> Reference:
        file, line = self._locate(source)
        return Reference(sort=sort, name=name, file=file, line=line, **details)

    def _whole(self, value: Any, sort: NameKind | None = None) -> Iterator[tuple[Any, Any]]:
        """Yield each value that a slot may take, beside the string in which it is written."""
        for item in as_list(value):
            if not is_template(item):
                yield item, item
                continue
            for term in self._read(item).results:
                yield from self._held(term, item, sort)

    def _held(self, term: Term, text: str, sort: NameKind | None) -> Iterator[tuple[Any, Any]]:
        if isinstance(term, str):
            yield term, text
            return
        if sort is NameKind.ENTITY and term[1:] in ((), (EACH,)):
            self.takes.add(str(term[0]))
        for value in self._resolve(term):
            for item in as_list(value):
                # A variable that is itself a template counts for the ids that it spells out.
                results = self._read(item).results if is_template(item) else [item]
                yield from ((result, item) for result in results if not isinstance(result, tuple))

    def _resolve(self, term: Term) -> list[Any]:
        """Return the values that the config gives a term in so many words."""
        if isinstance(term, str):
            return [term]
        if term[:2] == ("repeat", "item"):
            values, keys = self._items(), term[2:]
        else:
            values, keys = self._variables.get(term[0], []), term[1:]
        for key in keys:
            if key == EACH:
                values = [item for value in values if isinstance(value, list) for item in value]
            else:
                values = [value.get(key) for value in values if isinstance(value, Mapping)]
        return values

    def _items(self) -> list[Any]:
        """Return what the innermost loop around the present step runs over."""
        around = [loop for loop in self._loops if self._path[: len(loop.path)] == loop.path]
        items = _for_each(around[-1]) if around else None
        if not is_template(items):
            return as_list(items)
        terms = [term for term in self._read(str(items)).results if term[:1] != ("repeat",)]
        return [item for term in terms for value in self._resolve(term) for item in as_list(value)]


def _for_each(loop: Step) -> Any:
    repeat = loop.config["repeat"]
    return repeat.get("for_each") if isinstance(repeat, Mapping) else None


def _names(sort: NameKind, value: Any, *, foreign: bool) -> Iterator[tuple[NameKind, str]]:
    """Yield the names in a value that have the shape of their sort."""
    if not isinstance(value, str) or value.strip().lower() in _NO_TARGET:
        return
    if sort in (NameKind.ENTITY, NameKind.SERVICE):
        for name in (part.strip().lower() for part in value.split(",")):
            # A blueprint's way of saying that an input was left empty.
            if name.endswith(".none"):
                continue
            if _ENTITY_ID.fullmatch(name) or REGISTRY_ID.fullmatch(name):
                yield sort, name
    elif not foreign or (sort is NameKind.DEVICE and REGISTRY_ID.fullmatch(value)):
        yield sort, str(value)


def _created_by(config: Config) -> Iterator[str]:
    for call in calls_of(config):
        if call.service in _CREATORS:
            domain, key = _CREATORS[call.service]
            yield f"{domain}.{_TEMPLATED_PART.sub('*', str(call.data.get(key))).strip().lower()}"


def _entity_fields(config: Config) -> set[str]:
    fields = config.get("fields")
    return {
        str(name)
        for name, field in (fields.items() if isinstance(fields, Mapping) else ())
        if isinstance(field, Mapping) and "entity" in (field.get("selector") or ())
    }
