"""A trigger that only its own file knows is learnt, shown and written."""


async def test_it_is_learnt_and_written(house):
    lamp, radio = await house.device("light.hall"), await house.device("switch.radio")
    await house.load("automation")
    for day in range(20):
        house.go(day, "08:00", day * 7 % 13 * 3600)
        radio.report(True)
        house.wait(12 + day * 5 % 17)
        await house.press("light.turn_on", lamp.entity_id)
        house.wait(1800 + day * 311)
        lamp.report(False)
        house.wait(900 + day * 97)
        radio.report(False)
    await house.add_brain()
    (card,) = await house.proposals()
    assert "with the radio" in card["title"]
    await house.ws("proposals/accept", proposal_id=card["id"])
    assert "switch.radio" in house.automations.read_text()
