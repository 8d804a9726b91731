"""Finds the power sensors of washers, dryers and dishwashers, and their doors, by name."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from ...house.equipment import Equipment
from ...house.inventory import PLACES, EntityRecord
from ...house.kinds.clues import clues, device_words, entity_words
from ...house.snapshot import Snapshot
from .power import WATTS
from .section import Appliance, ApplianceKind

# The first match decides: a dish washer is no washer, and a washer-dryer is one.
_KINDS: Final = {
    ApplianceKind.DISHWASHER: clues(
        "dishwash* dish_wash* *geschirrsp* *spulmaschine* *spuelmaschine* vaatwas* afwasmachine* "
        "lave_vaisselle lavevaisselle lavavajillas lavaplatos lavastoviglie lava_louca* "
        "lavar_louca lavar_loica diskmaskin* opvaskemaskin* oppvaskmaskin* astianpesukone* "
        "tiskikone* zmywark* mycka mosogatogep"
    ),
    ApplianceKind.WASHER: clues(
        "washer washing_machine washingmachine laundry_machine waschmaschine* waschtrockner* "
        "wasmachine* lave_linge lavelinge machine_a_laver laveuse lavadora lavarropas lavatrice "
        "lavasciuga maquina_de_lavar tvattmaskin* vaskemaskin* pesukone* pyykinpesukone* pralk* "
        "pracka mosogep"
    ),
    ApplianceKind.DRYER: clues(
        "dryer drier tumbledryer laundrydryer clothesdryer trockner waschetrockner* "
        "waeschetrockner* warmepumpentrockner* droger wasdroger* droogkast seche_linge sechelinge "
        "secheuse secadora asciugatrice maquina_de_secar torktumlare* t_rretumbler* torretumbler* "
        "t_rketrommel* torketrommel* kuivausrumpu suszark* susicka szaritogep"
    ),
}
_LAUNDRY: Final = clues(
    "laundry* utility_room waschkuche waschkueche waschraum waschkeller hauswirtschaft* hwr "
    "wasruimte washok waskamer bijkeuken buanderie lavadero lavanderia tvattstuga vaskerom "
    "bryggers kodinhoitohuone pralnia pradelna"
)
_OTHER_THING: Final = clues(
    "vent fan booster exhaust extractor *lufter* *luefter* ventilat* hair hand towel boot shoe "
    "filament food air_dryer pressure_washer jet_washer dehumidifier *entfeuchter* "
    "light lights lamp"
)
_OTHER_IN_LAUNDRY: Final = clues(
    "iron* bugel* buegel* strijk* heater heating *heiz* boiler water* *wasser* pump *pumpe "
    "furnace freezer fridge refrigerator *gefrier* kettle oven charger vacuum circuit total mains"
)
_NOT_THE_DRAW: Final = clues(
    "max maximum min minimum peak average avg mean limit threshold rated apparent reactive "
    "standby daily today yesterday forecast"
)
_DOOR: Final = clues("door lid contact tur tuer *klappe deur porte puerta porta dorr lucka drzwi")
_NOT_A_DOOR: Final = clues("lock* room closet cupboard cabinet tamper battery")
_DOOR_CLASSES: Final = frozenset({"door", "opening", "window"})


def find(snapshot: Snapshot) -> dict[str, Appliance]:
    """Return each machine that the names suggest, with nothing learned yet, by its subject."""
    equipment, areas = Equipment(snapshot), snapshot[PLACES].areas
    sensors: dict[tuple[str, ApplianceKind], EntityRecord] = {}
    meters = (entity for entity in equipment.entities if _is_meter(entity))
    for entity in sorted(meters, key=lambda e: (equipment.is_derived(e), e.entity_id)):
        kind = _kind(entity, equipment, areas.get(entity.area_id or "", ""))
        # A template or an average of a machine's power is not a second machine.
        if kind and not (equipment.is_derived(entity) and any(k is kind for _, k in sensors)):
            sensors.setdefault((entity.device_id or entity.entity_id, kind), entity)
    contacts = [entity for entity in equipment.entities if sensors and _is_contact(entity)]
    return {
        entity.subject: Appliance(
            entity_id=entity.entity_id,
            kind=kind,
            doors=_doors(entity, kind, contacts, equipment, sum(k is kind for _, k in sensors)),
        )
        for (_, kind), entity in sensors.items()
    }


def _is_meter(entity: EntityRecord) -> bool:
    if entity.domain != "sensor" or entity.ignored:
        return False
    return entity.unit in WATTS or (entity.unit is None and entity.device_class == "power")


def _kind(entity: EntityRecord, equipment: Equipment, area: str) -> ApplianceKind | None:
    own = entity_words(entity)
    words = f"{own} {device_words(equipment.device_of(entity))}"
    if _OTHER_THING.match(own) or _NOT_THE_DRAW.match(own):
        return None
    if kind := _named(entity, equipment):
        return kind
    place = entity_words(replace(entity, name=area))
    in_laundry = _LAUNDRY.match(f"{words} {place}")
    is_other = _OTHER_THING.match(words) or _OTHER_IN_LAUNDRY.match(words)
    return ApplianceKind.UNNAMED if in_laundry and not is_other else None


def _named(entity: EntityRecord, equipment: Equipment) -> ApplianceKind | None:
    for words in (entity_words(entity), device_words(equipment.device_of(entity))):
        for kind, signs in _KINDS.items():
            if signs.match(words):
                return None if _OTHER_THING.match(words) else kind
    return None


def _is_contact(entity: EntityRecord) -> bool:
    if entity.domain != "binary_sensor" or entity.device_class not in (None, *_DOOR_CLASSES):
        return False
    words = entity_words(entity)
    return bool(entity.device_class or _DOOR.match(words)) and not _NOT_A_DOOR.match(
        words.replace("laundry room", "").replace("utility room", "")
    )


def _doors(
    sensor: EntityRecord,
    kind: ApplianceKind,
    contacts: Sequence[EntityRecord],
    equipment: Equipment,
    of_its_kind: int,
) -> tuple[str, ...]:
    own = [c for c in contacts if sensor.device_id and c.device_id == sensor.device_id]
    named = [c for c in contacts if _named(c, equipment) is kind]
    if of_its_kind > 1:
        named = [c for c in named if sensor.area_id and c.area_id == sensor.area_id]
    return tuple(sorted(contact.entity_id for contact in own or named))
