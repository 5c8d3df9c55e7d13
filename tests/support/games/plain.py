"""A plain table in session, at which Ann, Bo and Cy play Ace, Bell and Cole."""

from engine.model import moves
from tests.support.tables import ANN, BO, CY, GM, EngineTable
from tests.support.visibility import Fields


class PlainTable(EngineTable):
    game = "plain"

    def __init__(self, **settings):
        super().__init__()
        self.set(**settings)
        for seat, name in ((ANN, "Ace"), (BO, "Bell"), (CY, "Cole")):
            self.play(seat, moves.TakePregen(name=name))
        self.play(GM, moves.Deal(salt=1))


FIELDS = {
    "Plain": Fields("initiative passed_over dealt_earlier tokens"),
    "Persona": Fields("tokens conditions draws quick", secret="notes"),
    "Themself": Fields("is_player"),
}
"""Who may see each field that this game stores."""
