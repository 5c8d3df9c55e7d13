"""A Unisystem table with Ada and Bram, who have 2 in everything, against the Lodger."""

from engine.games.unisystem.model import events, moves
from engine.games.unisystem.model.characters import Attribute, Pool
from engine.model import moves as shared
from engine.model.numbers import added_up, total
from tests.support.tables import ANN, BO, GM, EngineTable
from tests.support.visibility import Fields


def sheet(name, level=2, **more):
    values = (
        {"Name": name}
        | dict.fromkeys(Attribute, level)
        | {"Skills": "Guns 3", "Weapons": "Pistol 12, Knife 1 + Str", "Drama": 1}
    )
    return "\n".join(f"{key}: {value}" for key, value in (values | more).items())


class UnisystemTable(EngineTable):
    game = "unisystem"

    def __init__(self, players=2, **settings):
        super().__init__(players=players)
        self.set(**settings)
        for seat, name in ((ANN, "Ada"), (BO, "Bram")):
            live = settings.get("style") == "live"
            text = sheet(name, level=0, Strength=1, Dexterity=2) if live else sheet(name)
            self.play(seat, shared.AddCharacter(sheet=text))
        self.play(GM, shared.TakePregen(name="Lodger"))

    def started(self):
        return self.play(GM, shared.StartSession(salt=1))

    def test(self, top="", hand="2H 3C", **options):
        """Ada shoots, at +5."""
        self.stack({ANN: hand}, top)
        return self.play(ANN, moves.MakeTest(**{"attribute": "Dexterity", "skill": "Guns"} | options))

    def throw(self, seat, throws, back, **options):
        """A live-action test against the Director, who throws `back`."""
        self.play(seat, moves.Throw(throws=throws, **options))
        return self.play(GM, moves.ThrowBack(bout=self.table.move, throws=back))

    def pools(self, name):
        """Life, Endurance, Essence and Drama."""
        return [self[name].current(pool) for pool in Pool]

    @property
    def tested(self):
        """The one test that the last move read."""
        (event,) = self.happened(events.Tested)
        return event

    @property
    def working(self):
        return f"{added_up(self.tested.terms)} = {total(self.tested.terms)}"


FIELDS = {
    "Unisystem": Fields("packs dealt tests bouts successes aims blows acted"),
    "Member": Fields(
        secret="live attributes skills qualities drawbacks metaphysics weapons lost bonus drama notes "
        "kept_up down_at",
    ),
    "Trait": Fields("name level"),
    "Weapon": Fields("name rating strong"),
    "Test": Fields("id attribute sides awaited"),
    "Attempt": Fields("character title played flips asked questions fate total", partly_secret="terms drama"),
    "Bout": Fields("id character title trained count opponent attribute harmless", secret="throws"),
    "Blow": Fields("test target"),
}
"""Who may see each field that this game stores."""
