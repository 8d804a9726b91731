"""The states and attributes that each kind of entity can have. A test holds them to Core's."""

from typing import Final


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


_ON_OFF: Final = _words(
    "automation binary_sensor calendar fan humidifier input_boolean light remote schedule script "
    "siren switch update"
)
STATES: Final = dict.fromkeys(_ON_OFF, ("on", "off")) | {
    "alarm_control_panel": _words(
        "disarmed armed_home armed_away armed_night armed_vacation armed_custom_bypass pending "
        "arming disarming triggered"
    ),
    "assist_satellite": _words("idle listening processing responding"),
    "camera": _words("idle recording streaming"),
    "climate": _words("off heat cool heat_cool auto dry fan_only"),
    "cover": _words("open closed opening closing"),
    "lawn_mower": _words("docked mowing paused returning idle error"),
    "lock": _words("locked unlocked locking unlocking open opening jammed"),
    "media_player": _words("off on idle playing paused standby buffering"),
    "sun": _words("above_horizon below_horizon"),
    "timer": _words("idle active paused"),
    "vacuum": _words("cleaning docked idle paused returning error"),
    "valve": _words("open closed opening closing"),
    "weather": _words(
        "clear-night cloudy exceptional fog hail lightning lightning-rainy partlycloudy pouring "
        "rainy snowy snowy-rainy sunny windy windy-variant"
    ),
}
HVAC_ACTIONS: Final = _words("cooling defrosting drying fan heating idle off preheating")

# The attribute that lists the values of a domain's state (None), or of another attribute.
LISTED_IN: Final = {
    ("climate", None): "hvac_modes",
    ("climate", "fan_mode"): "fan_modes",
    ("climate", "preset_mode"): "preset_modes",
    ("climate", "swing_mode"): "swing_modes",
    ("event", "event_type"): "event_types",
    ("fan", "preset_mode"): "preset_modes",
    ("humidifier", "mode"): "available_modes",
    ("input_select", None): "options",
    ("select", None): "options",
    ("sensor", None): "options",
}
NUMBERS: Final = frozenset({"counter", "input_number", "number", "todo", "zone"})
TIMESTAMPS: Final = frozenset({"button", "event", "input_button", "scene"})
# Device classes of binary sensors.
PRESENCE: Final = frozenset({"motion", "occupancy", "presence"})
DANGER: Final = frozenset({"carbon_monoxide", "gas", "moisture", "safety", "smoke"})
CONTACTS: Final = frozenset({"door", "garage_door", "opening", "window"})
RANGES: Final = {
    ("cover", "current_position"): (0, 100),
    ("cover", "current_tilt_position"): (0, 100),
    ("fan", "percentage"): (0, 100),
    ("light", "brightness"): (0, 255),
    ("media_player", "volume_level"): (0, 1),
}

# Attributes that an entity may lack now and have in another state.
PASSING_ATTRIBUTES: Final = {
    "alarm_control_panel": _words("changed_by open_sensors next_state previous_state"),
    "calendar": _words("message all_day start_time end_time location description offset_reached"),
    "climate": _words(
        "current_temperature temperature target_temp_high target_temp_low current_humidity "
        "humidity fan_mode hvac_action preset_mode swing_mode swing_horizontal_mode"
    ),
    "cover": _words("current_position current_tilt_position"),
    "device_tracker": _words("latitude longitude gps_accuracy battery_level altitude speed course"),
    "event": _words("event_type"),
    "fan": _words("direction oscillating percentage preset_mode"),
    "humidifier": _words("action current_humidity humidity mode"),
    "light": _words(
        "effect color_mode brightness color_temp_kelvin hs_color rgb_color xy_color rgbw_color "
        "rgbww_color"
    ),
    "lock": _words("changed_by"),
    "media_player": _words(
        "volume_level is_volume_muted media_content_id media_content_type media_duration "
        "media_position media_position_updated_at media_title media_artist media_album_name "
        "media_album_artist media_track media_series_title media_season media_episode "
        "media_channel media_playlist app_id app_name source sound_mode shuffle repeat "
        "group_members entity_picture entity_picture_local source_list sound_mode_list"
    ),
    "person": _words("latitude longitude gps_accuracy source in_zones"),
    "remote": _words("current_activity"),
    "script": _words("last_action"),
    "timer": _words("finishes_at remaining last_transition"),
    "vacuum": _words("fan_speed status error"),
    "valve": _words("current_position"),
    "weather": _words("apparent_temperature dew_point cloud_coverage uv_index wind_gust_speed"),
}
# In these states, integrations drop attributes of their own too.
RESTING: Final = {
    "media_player": _words("off idle standby"),
    "vacuum": _words("docked idle"),
    "alarm_control_panel": _words("disarmed"),
}
