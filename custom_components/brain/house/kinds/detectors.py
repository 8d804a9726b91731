"""Which entities raise an alarm, and of what. A device class alone is often wrong both ways."""

from enum import StrEnum
import re
from typing import Final, NamedTuple

from .facts import YES, Facts, Verdict, any_of, doubt, words
from .vehicles import is_vehicle


class Detection(NamedTuple):
    """What an entity detects, how sure that is, and its state while it does."""

    emergency: Emergency
    verdict: Verdict = YES
    state: str = "on"


_SMOKE: Final = any_of(
    "smoke fire_alarm fire_detect* fire_sensor rauch rauch*melder rook rookmelder fumee humo fumo"
)
_CO: Final = any_of("co carbon_monoxide cmonx kohlenmonoxid* koolmonoxide* monoxyde monoxido")
_GAS: Final = any_of("gas gasmelder methane ch4 lpg propane combustible")
_LEAK: Final = any_of(
    "*leak* flood(?!_light) flooding flooded water_detect* water_alarm wassermelder leck* "
    "*lekkage fuite"
)
# Those that a detector reports about itself.
_UPKEEP: Final = re.compile(
    r"\b(?:test mode|self ?test|test (?:active|in progress|passed|result|running)|end of life)\b"
    r"|\b(?:test(?:ing|ed)?|tamper(?:ed|ing)?|fault|malfunction|trouble|battery(?: low)?"
    r"|muted?|silenced?|hush(?:ed)?|preheat(?:ing)?|heartbeat|online|connected|enabled"
    r"|bypass(?:ed)?|expired|calibration)(?: \d+)?(?: \||$)"
)
# After the name of what has an alarm's class, these say which model it is.
_MODEL: Final = re.compile(r"(?<!low) (?:battery|connected)(?= \||$)")
_AIR_QUALITY: Final = any_of("co2 carbon_dioxide voc pm25 formaldehyde air_quality")
# Tuya says what a sensor of class `safety` is only in its unique id.
_TUYA_CO: Final = ("co_state", "co_status")
_TUYA_OTHERS: Final = ("co2_state", "voc_state", "pm25_state", "ch2o_state", "sos_state")
# These give a CO alarm the class `gas`, and have no other sensor of that class.
_GAS_IS_CO: Final = frozenset({"insteon", "simplisafe", "totalconnect"})
# Warnings for a whole region, whose names may hold any word.
_BULLETINS: Final = frozenset({"meteoalarm", "nina", "ukraine_alarm"})
_SAYS_NOTHING: Final = re.compile(r"(?:safety|alarm|state|status|sensor|ias zone|gas|\d+|[ |])*")
_SAYS_IT_DETECTS: Final = re.compile(
    r"\b(?:(?:smoke|co|monoxide|fire|gas|leak|flood) (?:alarm|detect(?:or|ed)|sensor)"
    r"|water (?:leak|detected)|\w+melder)(?: detected| \d+)?(?: \||$)"
)
# Z-Wave's notifications of water end in their event, of which only 1 and 2 are leaks.
_ZWAVE_NO_LEAK: Final = re.compile(r"-113-\d+-Water.*\.(?![12]$)\d+$")
_PLUMBING: Final = any_of(
    "pump_active pump_running water_level water_flow water_pressure water_temperature shortage "
    "tank_present tank_attached tank_full tank_empty water_box mop replace_water_filter"
)
_HOLDS_WATER: Final = ("humidifier", "lawn_mower", "vacuum")
_RAIN: Final = any_of("rain raining rainfall raindrop* regen regensensor pluie lluvia snow dew")
_WET_BY_DESIGN: Final = any_of(
    "soil plant plants planter flower* lawn weather irrigat* sprinkler* pool pond aquarium tank "
    "cistern reservoir barrel sump bowl fountain diaper nappy bed_wet* bodenfeucht*"
)
_DRY: Final = re.compile(r"\b(?:hot water tank|toilet (?:cistern|tank)|(?:plant|pool|tank) room)\b")
_OPEN_AIR: Final = frozenset({"backyard", "garden", "garten", "outdoors", "outside", "tuin"})
# SmartThings reports these as sensors with a list of states.
_ENUMS: Final = frozenset({"carbon_monoxide_detector", "smoke_detector"})
_ALARM_WORDS: Final = any_of(
    "smoke leak leakage flood(?!_light) flooding carbon_monoxide alarm_triggered "
    "(?:fire|co|gas|water|heat|burglar|intrusion)_(?:alarm|detected|detector)"
)
# With no device class, one of these may be an alarm by its name.
NAMED_ALARMS: Final = frozenset({"binary_sensor", "event", "input_boolean", "sensor"})
_ALARM_CLASSES: Final = frozenset(
    ("binary_sensor", name) for name in ("carbon_monoxide", "gas", "smoke")
)
# One device of theirs may carry a detector and anything else.
_BOARDS: Final = frozenset({"esphome", "knx", "konnected", "mysensors", "tasmota"})


def detection(facts: Facts) -> Detection | None:
    """Return what an entity detects, or None if it is no detector."""
    if facts.domain == "sensor" and facts.device_class == "enum":
        is_alarm = facts.translation_key in _ENUMS
        return Detection(Emergency.SMOKE, state="detected") if is_alarm else None
    if facts.domain != "binary_sensor" or facts.platform in _BULLETINS:
        return None
    part = _part_words(facts)
    if (facts.domain, facts.device_class) in _ALARM_CLASSES and not facts.entity_category:
        part = _MODEL.sub("", part)
    if _UPKEEP.search(part) or is_vehicle(facts):
        return None
    found = _by_class(facts, part)
    is_named = any(signs.search(part) for signs in (_SMOKE, _CO, _GAS, _LEAK))
    if found and found.verdict.is_sure and facts.entity_category and not is_named:
        return found._replace(verdict=doubt("kind_diagnostic"))
    return found


def _part_words(facts: Facts) -> str:
    """Return what an entity is called within its device: "Test mode", on a smoke alarm."""
    name = words(facts.original_name or facts.name or facts.entity_id.partition(".")[2])
    own = name.removeprefix(words(facts.device_name)).strip()
    return " | ".join(filter(None, (own, words(facts.translation_key))))


def _by_class(facts: Facts, part: str) -> Detection | None:
    match facts.device_class:
        case "smoke" | "carbon_monoxide":
            return Detection(Emergency.SMOKE)
        case "gas":
            return _gas(facts, part)
        case "moisture":
            return _moisture(facts, part)
        case "safety":
            return _safety(facts, part)
        case "heat" if ("binary_sensor", "smoke") in facts.siblings:
            return Detection(Emergency.SMOKE, doubt("kind_heat"))
        case None | "problem" | "sound" if not facts.entity_category:
            return _by_name(facts, part)
    return None


def _gas(facts: Facts, part: str) -> Detection | None:
    if facts.platform in _GAS_IS_CO or _CO.search(part):
        return Detection(Emergency.SMOKE)
    product = facts.product_words
    if _SAYS_NOTHING.fullmatch(part) and _CO.search(product) and not _GAS.search(product):
        return Detection(Emergency.SMOKE)
    return None if _AIR_QUALITY.search(part) else Detection(Emergency.GAS)


def _moisture(facts: Facts, part: str) -> Detection | None:
    if facts.platform == "zwave_js" and _ZWAVE_NO_LEAK.search(facts.unique_id or ""):
        return None
    is_a_tank = facts.has_sibling(*_HOLDS_WATER) or facts.translation_key == "water_tank_present"
    if (is_a_tank or facts.platform == "romy" or _PLUMBING.search(part)) and not _LEAK.search(part):
        return None
    named = facts.all_words
    is_wet = _WET_BY_DESIGN.search(_DRY.sub("", named)) or words(facts.area_name) in _OPEN_AIR
    # Many a rain sensor is a leak sensor put outside.
    if is_rain(facts) or (is_wet and not _LEAK.search(named)):
        return Detection(Emergency.LEAK, doubt("kind_wet_by_design"))
    return Detection(Emergency.LEAK)


def _safety(facts: Facts, part: str) -> Detection | None:
    if facts.platform == "tuya":
        if (facts.unique_id or "").endswith(_TUYA_CO):
            return Detection(Emergency.SMOKE)
        if (facts.unique_id or "").endswith(_TUYA_OTHERS):
            return None
    # If its own words say nothing, its device's say what it is for.
    emergency = _named(facts.all_words if _SAYS_NOTHING.fullmatch(part) else part)
    return Detection(emergency) if emergency else None


def _by_name(facts: Facts, part: str) -> Detection | None:
    named = part or words(facts.name)
    if (emergency := _named(named)) is None:
        return None
    says_so = _SAYS_IT_DETECTS.search(named)
    # Flo's pucks have the class `problem`. Flume infers a leak from the meter.
    if says_so and (facts.platform == "flo" or not facts.device_class):
        is_sure = facts.platform != "flume" and not is_rain(facts)
        return Detection(emergency, YES if is_sure else doubt("kind_only_named"))
    # "Gas" and "Co" are in too many names.
    is_likely = says_so or _ALARM_WORDS.search(named)
    return Detection(emergency, doubt("kind_only_named")) if is_likely else None


def _named(text: str) -> Emergency | None:
    if _SMOKE.search(text) or _CO.search(text):
        return Emergency.SMOKE
    if _GAS.search(text):
        return Emergency.GAS
    return Emergency.LEAK if _LEAK.search(text) else None


def is_rain(facts: Facts) -> bool:
    """Tell whether a sensor is there to notice the weather."""
    return bool(_RAIN.search(facts.all_words))


def names_an_alarm(text: str) -> bool:
    """Tell whether some text, such as a topic or an event's type, speaks of an alarm."""
    return bool(_ALARM_WORDS.search(" ".join(re.findall("[a-z]+", text.lower()))))


def is_alarm(facts: Facts) -> bool:
    """Tell whether an entity changes only in an emergency, be it one without a playbook."""
    kind = facts.device_class
    if facts.domain == "siren" or kind == "carbon_monoxide":
        return True
    if found := detection(facts):
        return found.verdict.is_sure or kind != "moisture"
    # A `sensor` of class gas is a meter, and one of class moisture is in a flower pot.
    if facts.domain == "binary_sensor" and kind in ("gas", "heat", "safety"):
        return not is_rain(facts)
    is_classless = facts.domain in NAMED_ALARMS and kind in (None, "enum")
    return is_classless and names_an_alarm(f"{facts.entity_id} {facts.name}")


def is_detector_part(facts: Facts) -> bool:
    """Tell whether an entity is on a detector, as its mute switch and its lamp are."""
    if facts.platform in _BOARDS or facts.has_sibling("camera"):
        return False
    product = facts.product_words
    senses_water = ("binary_sensor", "moisture") in facts.siblings and _LEAK.search(product)
    return bool(facts.siblings & _ALARM_CLASSES or senses_water or _SAYS_IT_DETECTS.search(product))


class Emergency(StrEnum):
    """What a playbook answers."""

    SMOKE = "smoke"
    GAS = "gas"
    LEAK = "leak"
    FREEZE = "freeze"

    @property
    def wakes_people(self) -> bool:
        """Tell whether sleeping through it could kill."""
        return self in (Emergency.SMOKE, Emergency.GAS)
