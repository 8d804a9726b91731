"""What can wake a house: sirens, and speakers that can be made to talk."""

from typing import Final

from .facts import NO, YES, Facts, Verdict, doubt

# They play to a screen or to an account, and not into a room.
_NOT_SPEAKERS: Final = frozenset(
    {"emby", "jellyfin", "playstation_network", "plex", "ps4", "spotify", "xbox"}
)


def sounder(facts: Facts) -> Verdict:
    """Say whether a siren or a player would be heard indoors."""
    if facts.device_class == "tv" or facts.platform in _NOT_SPEAKERS:
        return NO
    return doubt("kind_on_a_camera") if facts.has_sibling("camera") else YES
