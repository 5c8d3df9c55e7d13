"""A Fantasy Core party of all four classes, with a bandit and three kinds of Undead."""

from engine.games.fantasy.model import events
from engine.games.fantasy.model.characters import Stat
from engine.model import moves as shared
from tests.support.tables import GM, EngineTable
from tests.support.visibility import Fields

SEATS = {"Corwin": 2, "Quillon": 3, "Maud": 4, "Fennel": 5}
MARGRAVE = "Name: The Salt Margrave\nClass: Powerful Undead\nHeart: 6\nArmor: 2\nMajor Fate: 2\nDraws: 2"
"""A plainer one than the ready-made, without his magic weapon."""


class FantasyTable(EngineTable):
    game = "fantasy"

    def __init__(self, fate=0, **options):
        """A blow does 1 damage here, so that an opponent lasts through a test."""
        super().__init__(players=4, **options)
        self.set(damage="1")
        for name, seat in SEATS.items():
            self.play(seat, shared.TakePregen(name=name))[name].fate = fate
        for name in ("Bandit", "Rattler", "Mourner"):
            self.play(GM, shared.TakePregen(name=name))
        self.play(GM, shared.AddCharacter(sheet=MARGRAVE, npc=True))
        self.play(GM, shared.StartSession(salt=1))

    def does(self, name, move, top=""):
        return self.stack(top=top).play(SEATS.get(name, GM), move.model_copy(update={"character": name}))

    def stats(self, name):
        return [self[name].has(stat) for stat in Stat]

    def encounter(self):
        return self.set(turn_order="blocks").play(GM, shared.StartRounds())

    @property
    def harm_done(self):
        """Who took how much damage in the last move."""
        told = (event.outcome if isinstance(event, events.Won) else event for event in self.events)
        return [(harm.name, harm.amount) for harm in told if isinstance(harm, events.Harmed)]


FIELDS = {
    "Fantasy": Fields(
        "trials clashes spell searching rest_asked no_fate stands met melee last_melee acted shaken "
        "harriers rewarded",
        secret="trap",
    ),
    "Being": Fields(
        "buff disadvantaged recovers_in turned",
        secret="fate major draws points items notes",
        partly_secret="calling stats",
    ),
    "Item": Fields("name armor draws damage buffer charges warding effect"),
    "Trial": Fields("id task field long_shot no_fate cards earns kept attack"),
    "Attack": Fields("targets mode spell name heart stunt hinder"),
    "Clash": Fields("id maker attack cards kept shaken hampered late"),
    "Trap": Fields("id finder victims damage harm"),
    "Spell": Fields("caster move", secret="before after"),
}
"""Who may see each field that this game stores."""
