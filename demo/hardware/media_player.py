"""Speakers."""

from homeassistant.components.media_player import (
    DOMAIN,
    MediaPlayerEntity,
    MediaPlayerEntityFeature,
    MediaPlayerState,
)

from .entity import Hardware, platform


class MediaPlayer(Hardware, MediaPlayerEntity):
    """A speaker that is on or off."""

    _attr_supported_features = MediaPlayerEntityFeature.TURN_ON | MediaPlayerEntityFeature.TURN_OFF

    @property
    def state(self) -> MediaPlayerState:
        """What it is doing."""
        return MediaPlayerState(self.reading)

    async def async_turn_on(self) -> None:
        """Turn it on."""
        self.report(MediaPlayerState.ON)

    async def async_turn_off(self) -> None:
        """Turn it off."""
        self.report(MediaPlayerState.OFF)


async_setup_entry = platform(DOMAIN, MediaPlayer)
