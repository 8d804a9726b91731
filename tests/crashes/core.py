"""A real Core with brAIn, a lounge and a gate. It has no recorder, and opens no socket."""

import asyncio
from contextlib import ExitStack
import logging
from unittest.mock import AsyncMock, patch

from homeassistant import auth, bootstrap, config_entries, loader
from homeassistant.config import async_hass_config_yaml
from homeassistant.core import HomeAssistant
from homeassistant.core_config import async_process_ha_core_config
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import restore_state
from homeassistant.setup import async_setup_component

from custom_components.brain import runtime
from custom_components.brain.const import DOMAIN
from custom_components.brain.features.sentences.workflow import OneOffs
from tests.support.lighting import add_bulb

SENTENCE = "Turn on the porch light when the garden gate opens"
GATE = "binary_sensor.garden_gate"
CONFIGURATION = "automation: !include automations.yaml\nscene: !include scenes.yaml\n"


def unplugged():
    """Return a context in which Core neither listens nor looks for its own address."""
    stack, http = ExitStack(), "homeassistant.components.http"
    for name in ("async_bind", "start", "stop"):
        stack.enter_context(patch(f"{http}.HomeAssistantHTTP.{name}", AsyncMock()))
    stack.enter_context(patch(f"{http}.async_get_source_ip", AsyncMock(return_value="127.0.0.1")))
    stack.enter_context(
        patch("homeassistant.components.network.util.async_get_source_ip", return_value="127.0.0.1")
    )
    return stack


class Core(logging.Handler):
    """Starts Core in a folder, presses brAIn's buttons, and says what it finds."""

    def __init__(self, folder):
        super().__init__(logging.WARNING)
        self.folder, self.complaints = folder, []

    def emit(self, record):
        if record.levelno >= logging.ERROR or record.name.startswith("custom_components"):
            self.complaints.append(self.format(record))

    async def start(self):
        logging.getLogger().addHandler(self)
        hass = self.hass = HomeAssistant(str(self.folder))
        hass.config.skip_pip = True
        loader.async_setup(hass)
        config = await async_hass_config_yaml(hass)
        hass.config_entries = config_entries.ConfigEntries(hass, config)
        await loader.async_get_custom_components(hass)
        assert await bootstrap.async_load_base_functionality(hass)
        hass.auth = await auth.auth_manager_from_config(hass, [], [])
        assert await async_setup_component(hass, "homeassistant", config)
        await async_process_ha_core_config(hass, {})
        self.porch = await add_bulb(hass, "porch_light", area="Garden")
        for name in ("ceiling", "floor_lamp"):
            await add_bulb(hass, name)
        self._gate("off")
        for domain in ("scene", "automation", DOMAIN):
            assert await async_setup_component(hass, domain, config), self.complaints
        await hass.async_start()
        await self.settle()

    async def settle(self):
        await self.hass.async_block_till_done(wait_background_tasks=True)

    async def save_early(self):
        """Write what Core keeps back for seconds or minutes, as if its timers had just run out."""
        await er.async_get(self.hass)._store._async_handle_write_data()
        await restore_state.async_get(self.hass).async_dump_states()

    @property
    def brain(self):
        return runtime.loaded(self.hass)

    async def service(self, name, **data):
        return await self.hass.services.async_call(
            DOMAIN, name, data, blocking=True, return_response=True
        )

    async def install(self):
        flows = self.hass.config_entries.flow
        form = await flows.async_init(DOMAIN, context={"source": "user"})
        await flows.async_configure(form["flow_id"], {})

    async def ask(self):
        await self.service("intent", sentence=SENTENCE)

    async def design(self):
        await self.service("design_scenes", area_id="lounge")

    async def accept(self):
        (card,) = (await self.service("list_proposals"))["proposals"]
        await self.brain.proposals.async_accept(card["id"])

    async def undo(self):
        await self.service("undo")

    async def remove(self):
        (row,) = self.brain[OneOffs].listed()
        await self.brain[OneOffs].async_remove(row.id)

    async def rehearse(self):
        await self.service("rehearse", confirm=True)

    async def open_gate(self):
        """Open and shut the gate on a dark porch, and tell whether the light came on."""
        self.porch.report(False)
        for state in ("on", "off"):
            self._gate(state)
            await self.settle()
        return self.porch.active

    def _gate(self, state):
        attributes = {"device_class": "door", "friendly_name": "Garden gate"}
        self.hass.states.async_set(GATE, state, attributes)

    async def look(self):
        """Return what must agree with the files, without the times and ids that vary."""
        listed = await self.service("list_proposals")
        edits = (await self.service("list_edits"))["edits"]
        states = self.hass.states.async_all(("automation", "scene"))
        registered = er.async_get(self.hass).entities.values()
        named = [row["entity_id"] for row in listed["one_offs"]]
        named += [name for e in edits[:1] if _stands(e) for name in e["entity_ids"]]
        records = await asyncio.to_thread(self._records)
        return {
            "cards": [card["title"] for card in listed["proposals"]],
            "answers": [answer.proposal_id for answer in self.brain.offers.store.answers],
            "rows": [[row["id"], row["status"], row["note"]] for row in listed["one_offs"]],
            "edits": [[edit["operation"], edit["undone"]] for edit in edits],
            "records": records,
            "entities": sorted([state.name, state.state] for state in states),
            "registered": sorted(
                e.unique_id for e in registered if e.domain in ("automation", "scene")
            ),
            "dead_links": [name for name in named if not self.hass.states.get(name)],
            "complaints": self.complaints,
        }

    def _records(self):
        return sorted(path.suffix for path in self.folder.glob(".storage/brain.journal/*"))


def _stands(edit):
    """Tell whether an edit leaves its entries in the file."""
    return (edit["operation"] == "remove") == edit["undone"]
