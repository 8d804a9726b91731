"""The form of brAIn's options."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
import fnmatch
from functools import partial
from math import isfinite
import re
from typing import Any, Final

from homeassistant.config_entries import (
    ConfigEntryState,
    ConfigFlowResult,
    OptionsFlowWithReload,
)
from homeassistant.const import CONF_API_KEY, Platform
from homeassistant.core import valid_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import selector
import voluptuous as vol

from .base.errors import BrainError
from .base.option_bounds import MAX_ITEMS, RANGES, mended
from .base.options import PATTERN_OPTIONS, Options
from .base.severity import Severity
from .base.states import domain_of
from .base.translation import render
from .checks import catalogue
from .findings.notifications.notifier import NOTIFY, SEND_MESSAGE
from .history.change import LEDGER_DOMAINS
from .language import claude

_TOO_OFTEN: Final = {
    "analyst_interval_hours": "too_often",
    "checks_interval_hours": "looks_too_often",
}
_PATTERN: Final = re.compile(r"\*|[a-z0-9_*?\[\]!-]+\.[a-z0-9_*?\[\]!-]+")
# A form leaves a cleared field out, so these are suggested rather than filled in by default.
_CLEARABLE: Final = (
    "outdoor_temperature_entity",
    "notify_service",
    "notify_min_severity",
    "quiet_hours_start",
    "quiet_hours_end",
    "model",
    "ai_task_entity",
)


class BrainOptionsFlow(OptionsFlowWithReload):
    """Shows every option on one form."""

    def __init__(self) -> None:
        self._models: dict[str, str] = {}
        # The options when the form was opened, and each entity's id in the registry then.
        self._opened: Mapping[str, Any] = {}
        self._registered: dict[str, str] = {}
        # The protected ids that match nothing, and that the form has already asked about.
        self._questioned: set[str] = set()

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Show the options, or check and keep what was changed."""
        errors: dict[str, str] = {}
        wrong: list[str] = []
        reason = ""
        if user_input is None:
            if reason := await self._async_list_models():
                errors["base"] = "models_unlisted"
            shown = self._opened = mended(self.config_entry.options)
            entities = er.async_get(self.hass).entities
            self._registered = {name: entry.id for name, entry in entities.items()}
            protected = Options.of(shown).protected_entities
        else:
            shown = _tidied(user_input)
            errors, wrong = _faults(shown)
            chosen = self._merged(shown)
            protected = () if errors else Options.of(chosen).protected_entities
        if unmatched := self._unmatched(protected):
            errors["protected_entities"] = "matches_nothing"
            self._questioned.update(unmatched)
        if user_input is not None and not errors:
            self.automatic_reload = self._needs_reload(Options.of(chosen))
            return self.async_create_entry(data=chosen)
        return self.async_show_form(
            step_id="init",
            data_schema=await self._async_schema(Options.of(mended(shown))),
            errors=errors,
            description_placeholders={
                "patterns": ", ".join(wrong or unmatched),
                "reason": reason,
                "default_model": claude.DEFAULT_MODEL,
            },
        )

    def _merged(self, form: Mapping[str, Any]) -> dict[str, Any]:
        """Return today's options with the form's changes. Either may have changed meanwhile."""
        options = mended(self.config_entry.options)
        today = asdict(Options.of(options))
        for name, was in asdict(Options.of(self._opened)).items():
            if name not in form:
                if name in self._opened:
                    options.pop(name, None)
            elif isinstance(was, tuple):
                added = [self._now(item) for item in form[name] if item not in was]
                gone = {self._now(item) for item in was if item not in form[name]}
                if added or gone:
                    kept = [item for item in today[name] if item not in gone]
                    options[name] = list(dict.fromkeys([*kept, *added]))
            elif form[name] != was:
                options[name] = form[name]
        return options

    def _now(self, text: str) -> str:
        """Return the id of an entity that was renamed while the form was open, else the text."""
        entry = er.async_get(self.hass).async_get(self._registered.get(text, ""))
        return entry.entity_id if entry else text

    def _unmatched(self, protected: Iterable[str]) -> list[str]:
        """Return the ids that name nothing, and the patterns whose domain does not exist."""
        known = {*self.hass.states.async_entity_ids(), *er.async_get(self.hass).entities}
        domains = {*map(domain_of, known), *Platform}
        return [
            text
            for text in protected
            if text not in self._questioned
            and text not in known
            and (
                not any(sign in text for sign in "*?[")
                or not fnmatch.filter(domains, domain_of(text))
            )
        ]

    def _needs_reload(self, chosen: Options) -> bool:
        """Tell whether more has changed than `capture`. A reload ends a run that is under way."""
        entry = self.config_entry
        before = replace(Options.of(entry.options), capture=chosen.capture)
        return chosen != before or entry.state is not ConfigEntryState.LOADED

    async def _async_list_models(self) -> str:
        """Fill the picker if there is a key, and return what went wrong, if anything."""
        if key := self.config_entry.data.get(CONF_API_KEY):
            try:
                self._models = await claude.async_list_models(self.hass, key)
            except BrainError as error:
                if error.message.key == "model_bad_key":
                    self.config_entry.async_start_reauth(self.hass)
                return render(self.hass, error.message)
        return ""

    async def _async_schema(self, options: Options) -> vol.Schema:
        users = await self.hass.auth.async_get_users()
        names = {user_id: user_id for user_id in options.ignored_users}
        names |= {user.id: user.name or user.id for user in users if not user.system_generated}
        entity_ids = self.hass.states.async_entity_ids(LEDGER_DOMAINS | {"alarm_control_panel"})
        fields = {
            "protected_entities": _patterns([*Options().protected_entities, *sorted(entity_ids)]),
            "hand_operated_entities": _patterns(sorted(entity_ids)),
            "ignored_users": _select(names, multiple=True, custom_value=True),
            "checks_interval_hours": _number("checks_interval_hours", unit_of_measurement="h"),
            "disabled_checks": self._checks(options),
            "outdoor_temperature_entity": selector.EntitySelector(
                selector.EntitySelectorConfig(domain=["sensor", "weather"])
            ),
            "notify_service": self._notifiers(),
            "notify_min_severity": _dropdown(
                [s.value for s in Severity], translation_key="severity"
            ),
            "quiet_hours_start": selector.TimeSelector(),
            "quiet_hours_end": selector.TimeSelector(),
            "model": _dropdown(self._models, custom_value=True),
            "ai_task_entity": selector.EntitySelector(
                selector.EntitySelectorConfig(domain="ai_task")
            ),
            "daily_token_limit": _number("daily_token_limit"),
            "analyst_interval_hours": _number("analyst_interval_hours", unit_of_measurement="h"),
            "capture": selector.BooleanSelector(),
        }
        current = {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(options).items()}
        return vol.Schema({_key(name, current[name]): field for name, field in fields.items()})

    def _checks(self, options: Options) -> selector.SelectSelector:
        # A check that has since left the catalogue must not make the form invalid.
        labels = {check_id: check_id for check_id in options.disabled_checks}
        for check in catalogue.CATALOGUE:
            if check.id not in catalogue.SHADOW:
                labels[check.id] = f"{render(self.hass, check.label)} ({check.id})"
        return _dropdown(labels, multiple=True)

    def _notifiers(self) -> selector.SelectSelector:
        names = {f"{NOTIFY}.{s}" for s in self.hass.services.async_services_for_domain(NOTIFY)}
        names.update(self.hass.states.async_entity_ids(NOTIFY))
        return _dropdown(sorted(filter(_is_notifier, names)), custom_value=True)


def _tidied(user_input: Mapping[str, Any]) -> dict[str, Any]:
    """Return a form's values as they would be stored."""
    form = {k: v for k, v in user_input.items() if k not in _CLEARABLE or v}
    for name in PATTERN_OPTIONS:
        form[name] = list(dict.fromkeys(text.strip().lower() for text in form[name]))
    if "notify_service" in form:
        form["notify_service"] = _notifier(form["notify_service"])
    if isfinite(form["daily_token_limit"]):
        form["daily_token_limit"] = int(form["daily_token_limit"])
    return form


def _faults(form: Mapping[str, Any]) -> tuple[dict[str, str], list[str]]:
    """Return the error of each field that has one, and the texts that are no patterns."""
    within, errors, wrong = mended(form), {}, []
    for name, value in form.items():
        if within.get(name) != value or (isinstance(value, list) and len(value) > MAX_ITEMS):
            errors[name] = _TOO_OFTEN.get(name, "out_of_bounds")
        elif name in PATTERN_OPTIONS and (bad := [t for t in value if not _PATTERN.fullmatch(t)]):
            errors[name] = "bad_pattern"
            wrong += bad
        elif name == "notify_service" and not _is_notifier(value):
            errors[name] = "bad_notifier"
    return errors, wrong


def _key(name: str, current: Any) -> vol.Optional:
    if name in _CLEARABLE:
        return vol.Optional(name, description={"suggested_value": current})
    return vol.Optional(name, default=current)


def _number(name: str, **config: Any) -> selector.NumberSelector:
    box: Any = {"min": 0, "max": RANGES[name].most, "mode": selector.NumberSelectorMode.BOX}
    return selector.NumberSelector(box | config)


def _notifier(typed: str) -> str:
    name = typed.strip().lower()
    return name if "." in name else f"{NOTIFY}.{name}"


def _is_notifier(name: str) -> bool:
    domain, _, service = name.partition(".")
    return valid_entity_id(name) and domain == NOTIFY and service != SEND_MESSAGE


def _select(choices: Mapping[str, str] | list[str], **config: Any) -> selector.SelectSelector:
    """Offer some values, each under its label if it has one."""
    options: Any = choices
    if isinstance(choices, Mapping):
        options = [{"value": value, "label": label} for value, label in choices.items()]
    whole: Any = {"options": options, **config}
    return selector.SelectSelector(whole)


_dropdown: Final = partial(_select, mode=selector.SelectSelectorMode.DROPDOWN)
_patterns: Final = partial(_dropdown, multiple=True, custom_value=True)
