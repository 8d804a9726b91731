"""Fills in the options form as its owner would."""


async def open_options(house):
    return await house.hass.config_entries.options.async_init(house.entry.entry_id)


async def submit(house, form, **changes):
    """Send a form back as the browser does, with every value that it shows."""
    schema = form["data_schema"].schema
    shown = {str(k): v for k in schema if k.description and (v := k.description["suggested_value"])}
    flows = house.hass.config_entries.options
    result = await flows.async_configure(form["flow_id"], shown | changes)
    await house.settle()
    return result


async def protect(house, *patterns):
    result = await submit(house, await open_options(house), protected_entities=list(patterns))
    assert result["type"] == "create_entry"
