"""What a game's renderer supplies, besides words for its events."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Look:
    summary: Callable[[Any, Any], str]
    """One line of Markdown on a character's state, given a view's table and one of its characters."""
    actions: str
    """The commands for acting, in a sentence for a newcomer."""
    topics: Mapping[str, str]
    """Pages for `/help`."""
