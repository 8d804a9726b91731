"""Whether a light or a switch lights a room."""

import re
from typing import Final

from ...base.message import Message
from .facts import NO, YES, Answer, Facts, Verdict, any_of, doubt, words
from .vehicles import is_vehicle


def _no(key: str) -> Verdict:
    return Verdict(Answer.NO, Message(key))


_INDICATOR: Final = _no("scenes_skip_indicator")
_INFRARED: Final = _no("light_is_infrared")
_SCREEN: Final = _no("light_is_screen")
_SIGN: Final = _no("light_is_sign")
_APPLIANCE: Final = _no("light_is_in_appliance")
_VEHICLE: Final = _no("light_is_on_vehicle")
_CAMERA: Final = doubt("light_on_camera")
_ACCENT: Final = doubt("light_on_device")
_SPECIAL: Final = doubt("light_for_other_use")

# Integrations that have no room light, whatever their lights are called.
_PLATFORMS: Final = {
    platform: verdict
    for verdict, platforms in (
        (
            _INDICATOR,
            """awtrix blinksticklight fressnapf_tracker lametric skybell smlight tractive unifi
            v2c""",
        ),
        (_SCREEN, "browser_mod fully_kiosk fullykiosk hass_agent openhasp wallpanel"),
        (
            _APPLIANCE,
            """anycubic_cloud bambu_lab dreame_vacuum elegoo_printer electrolux_status ge_home
            ha_creality_ws hon intellifire lg_thinq liebherr litterrobot moonraker octoprint petkit
            petlibro prusalink roborock sisyphus smartthinq_sensors whirlpool""",
        ),
        (
            _CAMERA,
            """aarlo amcrest axis blink dahua eufy_security ezviz foscam frigate hikvision_next imou
            imou_life onvif reolink tapo_control""",
        ),
        (
            _ACCENT,
            """fjaraskupan gree home_connect home_connect_alt hyperion midea midea_ac_lan miele
            nice_go novy_cooker_hood openrgb philips_js sleepiq""",
        ),
        (
            _SPECIAL,
            """balboa eheimdigital gecko hotspring huum iaqualink neopool saunum screenlogic
            smarttub tolo vistapool""",
        ),
    )
    for platform in platforms.split()
}
# Their switches steer lights or schedules, and are named after them.
_STEERING: Final = any_of(
    "adaptive_lighting alexa_media circadian_lighting flux hue huesyncbox magic_areas nodered "
    "presence_simulation scheduler stateful_scenes wled"
)
_LIGHTING_SYSTEMS: Final = ("deako", "litejet", "lutron", "lutron_caseta", "plejd")
_WALL_SWITCH: Final = any_of(
    r"hs2[01]0 ks2[0-4]\d\w? s50[05] zen(2[136]|7[136]) ts00[01][1-4] wall_switch light_?switch "
    r"in_wall paddle rocker decora \d_gang ^switch$"
)

_LAMP: Final = any_of(
    r"(back|ceiling|down|flood|head|night|spot|up|wall|hall|porch)?light(s|ing)? *lamp(s|e|en)? "
    r"bulbs? chandeliers? sconces? pendants? lanterns? luminaires? spots led_?strips? light_?strip "
    r"*licht(er|en|erkette)? *leuchten? *beleuchtung *verlichting *belysning *lampa "
    r"lumieres? eclairage plafonnier lustre? luz luces luzes lamparas? luc[ei] lampad(a|ario|ina) "
    r"svetl[ao] osvetleni lampicka swiat[lł][ao] oswietlenie *lys *valot? свет люстра лампа"
)
_MAY_BE_LAMP: Final = any_of(
    "ceiling christmas xmas decorations? dimmer fairy festoon garland leds? mirror neon spot "
    "vanity in_wall wall_switch"
)
_PLACE: Final = any_of(
    "attic back backyard basement bath bathroom bed bedroom cellar closet corridor deck den dining "
    "downstairs driveway entrance entry entryway family foyer front guest hall hallway kitchen "
    "landing living lounge master office outdoor outside pantry patio porch room stairs? "
    "staircase study upstairs yard"
)
_FILLER: Final = any_of(
    r"\w?\d+ s channel gang indexed left main on_off outlet output plug power relay right smart "
    "socket state switch"
)
_SETTING: Final = any_of(
    "adaptive alarm alerts? auto automatic automations? away detect(ion)? disabled? effects? "
    "enabled? flash flicker lock mode motion notifications? occupancy override presence reserved "
    "restart scene schedule sensor simulation sleep sync timer trigger virtual"
)
_OTHER_LOAD: Final = any_of(
    "boiler charger coffee dehumidifier dishwasher disposal dryer exhaust extractor fans? "
    "fireplace freezer fridge heater heating humidifier kettle oven printer pump radiator "
    "refrigerator router server siren sprinklers? towel valve vent ventilation washer"
)
_NOT_WIRED_TO_LAMP: Final = any_of("blinds? door gate opener shutters? speaker stereo tv water")

_INFRARED_WORDS: Final = any_of("infra_?red infrarot infrarouge ir night_?vision")
# Infrared is how their lamps are commanded, or an extra of a common bulb.
_WITH_INFRARED: Final = ("broadlink", "led_infrared", "lifx", "lookin", "osram_infrared", "smartir")
_INDICATOR_WORDS: Final = any_of(
    r"indicators? indication status(led)? led_ring ring_led onboard on_board built_?in_led "
    r"(activity|button|logo|network|notification|power|signal|wifi)_(leds?|lights?) "
    r"(ap|charger|esp*|hub|plug|point|router|sensor|socket|speaker|switch|thermostat)_led "
    r"(key|keypad|keyboard|switch|button)_backlight pilot_light"
)
_SCREEN_WORDS: Final = any_of(
    r"(display|screen|lcd|oled|panel|tablet)_(backlight|brightness) kiosk nspanel touch_?screen "
    r"(display|screen)(?=_\||$) lcd oled"
)
_SIGN_WORDS: Final = any_of("on_?air busy_?light signs? tally luxafor do_not_disturb")
_APPLIANCE_WORDS: Final = any_of(
    "(3d_?)?printer chamber_light heatbed nozzle toolhead oven microwave fridge refrigerator "
    "freezer dishwasher washer washing_machine dryer drum_light purifier (de)?humidifier vacuum "
    "litter coffee_(machine|maker) kettle air_conditioner (ex|in)ternal_light"
)
_ACCENT_WORDS: Final = any_of(
    "ambilight back_?light(ing)? bias_light diffuser gateway hood keyboard moodlight opener"
)
_SPECIAL_WORDS: Final = any_of(
    "aquarium fish_tank terrarium vivarium reptile basking brooder coop grow(light)? plants? "
    "heat_?lamp uvc? germicidal bug_zapper sauna hot_tub pool(?!_(table|room|house))"
)
_CAMERA_WORDS: Final = any_of("cam webcam doorbell nvr")
_BARE_LED: Final = re.compile(r"(rgb |blue |green |red |user )?leds?( \d+)?")
# A device with one of these is there for something else than its light.
_MACHINES: Final = ("humidifier", "lawn_mower", "vacuum", "water_heater")
_GADGETS: Final = "alarm_control_panel assist_satellite climate lock media_player siren"


def room_light(facts: Facts) -> Verdict:
    """Tell whether an entity lights a room. A light that does not comes with the reason."""
    if facts.domain == "light":
        return _light(facts)
    return _switch(facts) if facts.domain == "switch" else NO


def is_device_lamp(facts: Facts) -> bool:
    """Tell whether a light or a switch is a device's own lamp, which lights nothing for people."""
    if facts.domain == "light":
        return not _light(facts).is_possible
    if facts.domain != "switch":
        return False
    own = _own(facts)
    if not (_LAMP.search(own) or re.search(r"\bleds?\b", own)):
        return False
    purpose = _purpose(facts, own)
    return purpose is not None and not purpose.is_possible


def _light(facts: Facts) -> Verdict:
    own = _own(facts)
    if purpose := _purpose(facts, own):
        return purpose
    # A relay or a dimmer is often a light to its integration, whatever is wired to it.
    shown = _without(words(facts.name) or own, facts.area_name)
    is_fans_own = facts.has_sibling("fan") or "ceiling fan" in shown or facts.platform == "bond"
    loads = {load.removesuffix("s") for load in _OTHER_LOAD.findall(shown)}
    if loads - ({"fan"} if is_fans_own else set()) and not _LAMP.search(shown):
        return doubt("light_other_load")
    return YES


def _purpose(facts: Facts, own: str) -> Verdict | None:
    """Return what else than lighting a room a lamp is for, if anything says so."""
    by_platform = _PLATFORMS.get(facts.platform or "")
    device = _without(facts.device_words, facts.area_name)
    on_camera = by_platform is _CAMERA or facts.has_sibling("camera")
    # In Italian, a camera is a bedroom.
    says_camera = _CAMERA_WORDS.search(own) or re.search(r"\bcamera (\w*light|led|ir|infra)", own)
    is_infrared = _INFRARED_WORDS.search(own)
    is_bare_led = _BARE_LED.fullmatch(_feature(facts))
    is_machine = facts.has_sibling(*_MACHINES) or facts.translation_key == "fireplace"
    in_appliance = _APPLIANCE_WORDS.search(own)
    signs = (
        (facts.entity_category, _INDICATOR),
        (is_vehicle(facts), _VEHICLE),
        (is_infrared and (on_camera or says_camera), _INFRARED),
        (by_platform and not by_platform.is_possible, by_platform),
        (_INDICATOR_WORDS.search(own) or (is_bare_led and on_camera), _INDICATOR),
        (_SCREEN_WORDS.search(own), _SCREEN),
        ("backlight" in own and _SCREEN_WORDS.search(device), _SCREEN),
        (facts.translation_key == "backlight", _INDICATOR),
        (_SIGN_WORDS.search(own), _SIGN),
        (is_machine or _APPLIANCE_WORDS.search(words(facts.model)), _APPLIANCE),
        # A bulb may well be named after the appliance that it hangs over.
        (in_appliance and (facts.device_name is None or _feature(facts)), _APPLIANCE),
        (_SPECIAL_WORDS.search(own), _SPECIAL),
        (is_infrared and facts.platform not in _WITH_INFRARED, _INFRARED),
        (on_camera or says_camera, _CAMERA),
        (by_platform, by_platform),
        (in_appliance or _ACCENT_WORDS.search(own) or facts.has_sibling(*_GADGETS), _ACCENT),
        (("cover", "garage") in facts.siblings, _ACCENT),
        (is_bare_led and not _LAMP.search(device), doubt("light_bare_led")),
    )
    return next((verdict for holds, verdict in signs if holds), None)


def _switch(facts: Facts) -> Verdict:
    own = _own(facts)
    shown = _without(words(facts.name) or own, facts.area_name)
    key = _bare(words(facts.translation_key))
    is_option = key and not _LAMP.search(f"{key} {_feature(facts)}")
    if is_option or _STEERING.fullmatch(words(facts.platform)) or _SETTING.search(shown):
        return NO
    purpose = _purpose(facts, own)
    if purpose and not purpose.is_possible:
        return NO
    if _LAMP.search(shown):
        return purpose or _named_as_lamp(facts, shown)
    if purpose or _OTHER_LOAD.search(shown) or _NOT_WIRED_TO_LAMP.search(shown):
        return NO
    return _unnamed(facts, own, shown)


def _named_as_lamp(facts: Facts, shown: str) -> Verdict:
    feature = _bare(_feature(facts))
    if facts.has_sibling("light"):
        # The light is the lamp, and its switch an option or its supply, unless it names another.
        return doubt("light_beside_light") if _LAMP.search(feature) else NO
    if _OTHER_LOAD.search(shown) or facts.has_sibling("climate"):
        return doubt("light_shared_switch")
    return doubt("light_unnamed") if feature and not _LAMP.search(feature) else YES


def _unnamed(facts: Facts, own: str, shown: str) -> Verdict:
    """Judge a switch whose name says neither that it is a light nor that it is something else."""
    if facts.platform in _LIGHTING_SYSTEMS or _WALL_SWITCH.search(words(facts.model)):
        return doubt("light_wall_switch")
    if facts.has_sibling("light"):
        return NO
    names_a_place = _bare(words(facts.name)) and not _bare(_PLACE.sub("", shown))
    if names_a_place or _MAY_BE_LAMP.search(shown) or _LAMP.search(own):
        return doubt("light_unnamed")
    return NO


def _own(facts: Facts) -> str:
    """Return its words without its area's: a printer room's ceiling light is no printer's."""
    return _without(facts.own_words, facts.area_name)


def _feature(facts: Facts) -> str:
    """Return what its name adds to its device's."""
    return _without(words(facts.name), facts.device_name) if facts.device_name else ""


def _without(text: str, name: str | None) -> str:
    if not (part := words(name)):
        return text
    return " ".join(f" {text} ".replace(f" {part} ", " ").split())


def _bare(text: str) -> str:
    return " ".join(_FILLER.sub("", text).split())
