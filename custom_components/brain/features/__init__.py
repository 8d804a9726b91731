"""A folder for each thing that a user sees. Features never import each other."""

from typing import Final

from .analyst.feature import FEATURE as ANALYST
from .captures.feature import FEATURE as CAPTURES
from .conditions.feature import FEATURE as CONDITIONS
from .playbooks.feature import FEATURE as PLAYBOOKS
from .rehearsal.feature import FEATURE as REHEARSAL
from .routines.feature import FEATURE as ROUTINES
from .scenes.feature import FEATURE as SCENES
from .sentences.feature import FEATURE as SENTENCES

# Their producers run in this order, and conditions leave alone what the routines have claimed.
FEATURES: Final = (SENTENCES, ROUTINES, CONDITIONS, PLAYBOOKS, SCENES, ANALYST, CAPTURES, REHEARSAL)
