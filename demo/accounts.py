"""Who can log in."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True, slots=True)
class Account:
    """A user of the house."""

    name: str
    username: str
    password: str
    admin: bool


OWNER: Final = Account("Demo", "demo", "demo", admin=True)
GUEST: Final = Account("Guest", "guest", "guest", admin=False)
