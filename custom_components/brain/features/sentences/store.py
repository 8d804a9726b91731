"""The one-offs that are queued, armed, fired or refused."""

from dataclasses import dataclass, field

from ...base.errors import NotFoundError
from ...base.store.file import ValueStore
from .one_off import MAX_REFUSALS, OneOff, Status


@dataclass(slots=True, kw_only=True)
class OneOffData:
    """What the file holds."""

    # By id, oldest first.
    rows: dict[str, OneOff] = field(default_factory=dict)
    # The journal's edits that the rows reflect, and whether each was undone by then.
    followed: dict[str, bool] = field(default_factory=dict)


class OneOffStore(ValueStore[OneOffData]):
    """Holds the rows."""

    name = "one_offs"
    kind = OneOffData
    # A row that went while its mark in `followed` stayed would never be listed again.
    by_row = False

    def get(self, one_off_id: str) -> OneOff:
        """Return a row."""
        if one_off_id not in self.data.rows:
            raise NotFoundError("one_off_not_found")
        return self.data.rows[one_off_id]

    def of(self, *statuses: Status) -> list[OneOff]:
        """Return the rows with some statuses, oldest first."""
        return [row for row in self.data.rows.values() if row.status in statuses]

    def put(self, row: OneOff) -> None:
        """Add or update a row. A refusal pushes out only older refusals."""
        self.data.rows[row.id] = row
        for old in self.of(Status.REFUSED)[:-MAX_REFUSALS]:
            self.drop(old.id)

    def drop(self, one_off_id: str) -> None:
        """Forget a row, if there is one."""
        self.data.rows.pop(one_off_id, None)
