"""What a pass says of its steps."""

from custom_components.brain.base.errors import UnreadableError
from custom_components.brain.base.status import BrainStatus


def test_a_part_that_fails_is_reported_until_its_whole_step_succeeds():
    status = BrainStatus(None)
    with status.step("history"), status.step("history"):
        raise UnreadableError("recorder_busy")
    assert status.failures["history"].params["reason"].key == "recorder_busy"
    with status.step("history"):
        pass
    assert status.failures == {}
