"""Who may answer a finding through a surface that Core opens to everyone."""

from homeassistant.core import Context, HomeAssistant


async def async_may_answer(hass: HomeAssistant, context: Context | None) -> bool:
    """Allow an administrator, or no user at all, as Core does for an admin action."""
    if context is None or context.user_id is None:
        return True
    user = await hass.auth.async_get_user(context.user_id)
    return user is not None and user.is_admin
