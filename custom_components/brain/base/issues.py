"""Takes brAIn's issues out of Repairs."""

from collections.abc import Container

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..const import DOMAIN


@callback
def delete_issues(hass: HomeAssistant, *prefixes: str, keep: Container[str] = ()) -> None:
    """Delete those whose ids begin in some ways, any that a restart left inactive included."""
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN and issue_id.startswith(prefixes) and issue_id not in keep:
            ir.async_delete_issue(hass, DOMAIN, issue_id)
