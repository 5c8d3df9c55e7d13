"""Tables on which the cards and dice can be rigged, played straight through the engine."""

from datetime import UTC, datetime
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

from engine import play
from engine.base.errors import RuleError
from engine.base.text import name_seats
from engine.cards.audit import Audited
from engine.cards.card import Card
from engine.cards.chance import Chance
from engine.cards.deck import DECK, hand_of
from engine.model import moves
from engine.model.events import Defaulted
from engine.model.registry import game_named
from engine.play import waiting
from engine.play.views import view_for

NOW = datetime(2026, 1, 1, tzinfo=UTC)
GM, ANN, BO, CY = 1, 2, 3, 4
FRAIL_BARON = Path(__file__).with_name("frail_baron.txt").read_text(encoding="utf-8")
"""A red23 villain with small numbers, whom a test can wound in one move."""
QUICK = settings(
    max_examples=30,
    stateful_step_count=30,
    derandomize=True,
    phases=[Phase.generate],  # Moves come from a seeded generator, which does not shrink.
    database=None,
    deadline=None,
    report_multiple_bugs=False,  # Stop at the first failure, so that the report has one list of moves.
    suppress_health_check=list(HealthCheck),
)


def rig(table, hands=None, top=""):
    """Give seats exactly these cards and put `top` on the deck, keeping every card in one place."""
    piles = table.piles
    for seat in hands or {}:
        piles.setdefault(DECK, []).extend(piles.pop(hand_of(seat), []))
    wanted = {hand_of(seat): cards.split() for seat, cards in (hands or {}).items()}
    taken = [card for cards in wanted.values() for card in cards] + top.split()
    sizes = {name: len(pile) for name, pile in piles.items() if name.startswith("hand")}
    for pile in piles.values():
        pile[:] = [card for card in pile if card not in taken]
    for name, size in sizes.items():
        while len(piles[name]) < size:
            piles[name].append(piles[DECK].pop())
    piles.update({name: list(map(Card, cards)) for name, cards in wanted.items() if cards})
    piles[DECK][:0] = map(Card, top.split())


def load_dice(table, *values):
    """Move on to where the stream next gives these rolls."""
    while True:
        trial = Chance(seed=table.chance.seed, salt=table.chance.salt, counter=table.chance.counter)
        if all(trial.roll() == value for value in values):
            return
        table.chance.counter += 1


class EngineTable:
    """A harness for any game's table, played straight through the engine with no bot or database.

    `play` makes a move that must count, and `refusal` tries one that must not. Most methods return the
    harness, so that steps can be chained, and `game["Vesper"]` is a character. Each game has a subclass in
    `tests.support.games`.
    """

    game = None

    def __init__(self, *, gm=None, pace="live", players=3):
        self.table = play.open_table(self.game, gm=gm, pace=pace, seed="bench", now=NOW).table
        self.records, self.audited, self.earlier = [], [], []
        self.events = []
        for seat in range(2, 2 + players):
            self.play(seat, moves.Join())

    def play(self, seat, move):
        outcome = play.apply(self.table, seat, move, NOW)
        if outcome.undone:
            self.earlier = self.earlier[len(outcome.undone) :]
        elif outcome.table.last.move == outcome.table.move:
            self.earlier = [self.table, *self.earlier]
        self.table, self.events = outcome.table, outcome.events
        self.records += outcome.records
        self.audited = [
            one.model_copy(update={"undone_by": self.table.move}) if one.move in outcome.undone else one
            for one in self.audited
        ] + [Audited(move=self.table.move, records=outcome.records)] * bool(outcome.records)
        return self

    def undo(self, count=1):
        """The move that takes back the last few, to be given to `play` or `refusal`."""
        return moves.Undo(count=count, earlier=tuple(self.earlier))

    def time_out(self, *seats):
        """The deadlines of these seats pass, or else everyone's."""
        late = [one.id for one in self.table.prompts.open if one.key.seat in seats or not seats]
        return self.play(0, moves.TimeOut(prompts=tuple(late)))

    def order(self, seat, **orders):
        for order, value in orders.items():
            self.play(seat, moves.SetOrder(order=order, value=value))
        return self

    def end_session(self):
        end = moves.EndSession(session=self.table.session, seed="a new seed", audited=tuple(self.audited))
        self.play(self.table.host, end).audited = []
        return self

    def sheet(self, name):
        return game_named(self.game).sheets.write(self[name])

    def refusal(self, seat, move):
        """Try a move that must be refused and change nothing, and return the refusal's words."""
        before = self.table.model_dump_json()
        with pytest.raises(RuleError) as caught:
            play.apply(self.table, seat, move, NOW)
        assert self.table.model_dump_json() == before
        return name_seats(str(caught.value), "seat {}".format)

    def set(self, **settings):
        for name, value in settings.items():
            self.play(self.table.host, moves.ChangeSetting(name=name, value=str(value)))
        return self

    def __getitem__(self, name):
        return self.table.character(name)

    def happened(self, kind):
        """The last move's events of this class."""
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def defaults(self):
        """What the last move answered for someone, and why, such as `("defence", "deadline")`."""
        return [(event.topic, event.cause) for event in self.happened(Defaulted)]

    def stack(self, hands=None, top=""):
        rig(self.table, hands, top)
        return self

    @property
    def waiting(self):
        """The name and the kind of each prompt that holds up play."""
        return [
            (prompt.name, prompt.kind) for prompt in view_for(self.table, 0).prompts if not prompt.optional
        ]

    @property
    def active(self):
        return [self.table.characters[member].name for member in self.table.rounds.active]

    def ask(self, name, kind):
        """A character's open prompt of this kind, as their player sees it."""
        seat = self.table.player_of(self[name])
        return next(
            prompt
            for prompt in view_for(self.table, seat).prompts
            if (prompt.character, prompt.kind) == (self[name].id, kind)
        )

    def labels(self, name, kind):
        return [answer.label for answer in self.ask(name, kind).answers]

    def tap(self, name, kind, label):
        prompt = self.ask(name, kind)
        key = next(answer.key for answer in prompt.answers if answer.label == label)
        return self.play(prompt.seat, moves.Answer(prompt=prompt.id, key=key))

    def default(self, name, kind):
        prompt = self.ask(name, kind)
        key = waiting.own_prompt(self.table, prompt.seat, prompt.id).key
        return self.play(key.seat, waiting.question(self.table, key).default)

    def end(self, *names):
        for name in names:
            self.tap(name, "turn", "End turn")
        return self
