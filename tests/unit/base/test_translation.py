"""A sentence that brAIn does not have."""

import pytest

from custom_components.brain.base.message import Message
from tests.support.sentences import words


def test_one_from_another_version_has_a_stand_in_and_one_of_todays_is_an_error():
    assert words(Message("gone", stored=True)) == words(Message("sentence_unknown"))
    with pytest.raises(KeyError):
        words(Message("gone"))
