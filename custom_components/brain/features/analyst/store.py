"""The analyst's latest runs, and where its schedule stands."""

from dataclasses import dataclass, field
from typing import Final

from ...base.store.file import ValueStore
from .insight import Insight, InsightStatus

MAX_INSIGHTS: Final = 30


@dataclass(slots=True, kw_only=True)
class InsightData:
    """What the file holds."""

    # By id, oldest first.
    insights: dict[str, Insight] = field(default_factory=dict)
    # The moment from which the schedule's interval counts. None while the schedule is off.
    counted_from: float | None = None


class InsightStore(ValueStore[InsightData]):
    """Holds everything that is shown on the Insights tab."""

    name = "insights"
    kind = InsightData

    def having(self, status: InsightStatus) -> list[Insight]:
        """Return the insights with a status, oldest first."""
        return [insight for insight in self.data.insights.values() if insight.status is status]

    def add(self, insight: Insight) -> None:
        """Add a new insight, and forget the oldest that have ended."""
        insights = self.data.insights
        # A schedule that keeps failing must not push the answers off the list.
        if insight.scheduled:
            for failed in self.having(InsightStatus.FAILED):
                if failed.scheduled:
                    del insights[failed.id]
        insights[insight.id] = insight
        ended = [key for key, held in insights.items() if held.status is not InsightStatus.RUNNING]
        for key in ended[: max(0, len(insights) - MAX_INSIGHTS)]:
            del insights[key]
