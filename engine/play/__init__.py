"""Playing a table: `apply` makes a move, and `views.view_for` shows the result to one viewer."""

from engine.play.move import Outcome, apply, open_practice, open_table, require_open

__all__ = ["Outcome", "apply", "open_practice", "open_table", "require_open"]
