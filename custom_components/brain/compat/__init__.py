"""Every use of a private part of Core, and every difference between Cores.

A part is looked up when it is needed, so that one that has changed costs what rests on it and no
more. What it costs is a refusal, a "could not look" or a slower path, and never a wrong answer.
"""
