# Core makes `voluptuous` an alias of probatio at run time; this tells the type checker.
from probatio import *  # noqa: F403
