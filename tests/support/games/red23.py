"""A red23 table, played straight through the engine."""

from engine.games.red23.model import events
from engine.games.red23.model import moves as red23
from engine.games.red23.model.characters import Chips
from engine.model import moves
from tests.support.tables import ANN, BO, CY, FRAIL_BARON, GM, EngineTable
from tests.support.visibility import Fields


def sheet(name, physical=4, mental=4, social=4, spades=2, **more):
    values = {"Name": name, "Physical": physical, "Mental": mental, "Social": social, "Spades": spades} | more
    return "\n".join(f"{key}: {value}" for key, value in values.items())


class Red23Table(EngineTable):
    game = "red23"

    @classmethod
    def dealt(cls, **options):
        """Vesper, Kiln and Sister Moth against Baron Verdigris and seven Pigeons."""
        game = cls(**options)
        for seat, name in ((ANN, "Vesper"), (BO, "Kiln"), (CY, "Sister Moth")):
            game.play(seat, moves.TakePregen(name=name))
        game.play(GM, moves.AddCharacter(sheet=FRAIL_BARON, npc=True))
        game.play(GM, red23.AddMooks(name="Pigeons", count=7, trait="Flock"))
        game.play(GM, moves.StartSession(salt=1))
        return game

    def give(self, name, **chips):
        self[name].chips = Chips(**chips)
        return self

    def hurt(self, name, **current):
        for suit, points in current.items():
            self[name].attributes[suit].current = points
        return self

    def current(self, name):
        return [rating.current for rating in self[name].attributes.values()]

    @property
    def result(self):
        return self.happened(events.Result)[-1]

    @property
    def terms(self):
        """The label and the signed value of each part of the last check's total."""
        return [(term.label, -term.value if term.against else term.value) for term in self.result.terms]

    def take(self, name):
        return self.default(name, "take")

    def rounds(self, cards="AS KS QS JS 10S"):
        """Start rounds. By default the order is Vesper, Kiln, Sister Moth, the Baron, the Pigeons."""
        return self.stack(top=cards).play(GM, moves.StartRounds())


FIELDS = {
    "Red23": Fields(
        "co packs checks hits initiative ending left_with box_office bought missed last_colours payout "
        "montage",
        secret="colours",
    ),
    "Hero": Fields(
        "kind chips",
        secret="feats traits tools props contacts complications nemesis xp omega notes unpicked zeroed_in "
        "idle",
        partly_secret="attributes",
    ),
    "Mooks": Fields("kind chips feats count trait"),
    "Chips": Fields("red white blue"),
    "Tool": Fields("name rating"),
    "Complication": Fields("flaw suit"),
    "Check": Fields(
        "id maker title suit terms by_mooks targets awaited defenders helpers paid assistable bought_out "
        "colour defended earns"
    ),
    "Hit": Fields("id attacker victim reds called may_block spilled joined blocked"),
    "Aim": Fields("stat amount"),
    "Initiative": Fields("card drawn"),
    "Ending": Fields("character move round fresh_start"),
    "Payout": Fields("takes left pickers equitable paid lost"),
}
"""Who may see each field that this game stores."""
