"""Random play: Hypothesis state machines that try many moves, and check the table after each.

When one fails, its report lists every move that was tried, with its seat, down to the one that failed.
"""

import random
from collections import Counter

from hypothesis import note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from engine import play
from engine.base.errors import RuleError, UnansweredError
from engine.base.text import name_seats
from engine.cards.deck import PLAY
from engine.menus.forms import Draft
from engine.menus.shared import every_form
from engine.model import moves
from engine.model.registry import game_named
from engine.play import waiting
from engine.play.views import view_for
from engine.rules import decks, drafts
from engine.story import posts, stage
from tests.support import invariants, visibility
from tests.support.tables import NOW, QUICK

SHORT = settings(QUICK, max_examples=15)


class CheckedPlay(RuleBasedStateMachine):
    """A harness that tries moves, and checks each against what must hold in every game.

    It chooses no moves itself. A subclass sets `table` and `audited`, and has rules that call `attempt`.
    """

    made = None
    """How often each kind of event has come up, over all runs of this class."""
    refusal = None
    """The error that refused the last move, if one did."""

    def __init_subclass__(cls):
        cls.made = Counter()

    def check_move(self, seat, move, outcome):
        """What must hold of each move, besides what must hold in every game."""

    def attempt(self, seat, move):
        """Make the move if it is legal. Return the words of its refusal, or None if it counted."""
        note(f"Seat {seat} tries {move!r}")
        before, self.refusal = self.table.model_dump_json(), None
        try:
            outcome = play.apply(self.table, seat, move, NOW)
        except RuleError as error:
            note(f"    Refused: {name_seats(str(error), 'seat {}'.format)}")
            self.refusal = error
            return str(error)
        finally:
            assert self.table.model_dump_json() == before
        self.made.update(type(one).__name__ for one in outcome.events)
        self.check_move(seat, move, outcome)
        visibility.check_view(outcome.table)
        invariants.check_undo(self.table, seat, move, outcome)
        self.audited.append(invariants.audited(outcome))
        self.table = outcome.table
        return None

    def tell_some_story(self):
        table, rng = self.table, self.rng
        npc = rng.choice([one.ref for one in table.known_to(table.director) if one.npc] or ["Nobody"])
        seat, other = rng.choice(table.seats or [1]), rng.choice(table.seats or [1])
        self.attempt(
            *rng.choice(
                [
                    (table.director, moves.TakePregen(off_stage=True)),
                    (table.director, stage.Exit(character=npc)),
                    *[(table.director, stage.Enter(character=npc))] * 2,
                    (table.director, posts.Spotlight(player=other)),
                    (table.host, moves.StartRounds(without=f"id:{other}")),
                    (seat, moves.Say(text="Meanwhile.")),
                ]
            )
        )

    def answer(self, prompt, suggested):
        """Give a suggested answer. Nothing may refuse it but another prompt that must be answered first."""
        if self.attempt(prompt.key.seat, moves.Answer(prompt=prompt.id, key=suggested.key)):
            assert isinstance(self.refusal, UnansweredError), self.refusal
            others = [one.key for one in self.table.prompts.open if one.id != prompt.id]
            assert self.refusal.kind in {key.kind for key in others}, self.refusal


class RandomChoices:
    """Ways to choose at random at `self.table`, with `self.rng`. The soak uses them too."""

    def maybe(self, among, odds=0.5):
        """One of these at random, with these odds, and otherwise None."""
        return self.rng.choice(list(among)) if among and self.rng.random() < odds else None

    def name(self):
        """Any character's name."""
        return self.rng.choice([one.name for one in self.table.characters.values()] or ["Nobody"])

    def someone(self):
        """Any seat: most often one that is being asked something, and now and then a stranger's."""
        return self.rng.choice(
            [*[prompt.key.seat for prompt in self.table.prompts.open] * 3, *self.table.seats, 9]
        )

    def cards(self):
        """Every card on the table, each of which is in exactly one place."""
        cards = [card for pile in self.table.piles.values() for card in pile]
        assert len(cards) == len(set(cards))
        assert PLAY not in self.table.piles
        return sorted(cards)

    def build(self, form, values):
        """A form's move, from these choices and whatever has to be typed."""
        typed = {form.typed.name: f"Thing {self.table.move}"} if form.typed and form.typed.required else {}
        typed |= {"text": "Some words"} if form.needs_text else {}
        return form.build(**values, **typed)

    def some_housekeeping(self):
        """A seat and its move, to do with the seats, the cast, the order or loose cards."""
        seat, other, name = (
            self.rng.choice([self.table.host, self.someone()]),
            self.rng.randrange(6),
            self.name(),
        )
        card, count = self.maybe(self.table.hand(seat), 1) or "all", self.rng.choice([1, 2, 5, 60])
        checks = game_named(self.table.game).checks
        check = self.maybe(checks.kinds(self.table) if checks else [], 1)
        housekeeping = [
            *[moves.CallCheck(player=other, check=check.id if check else "x")] * 4,
            moves.Join(),
            moves.Leave(),
            moves.Reopen(moderator=True),
            moves.AppointHost(player=other),
            moves.TakePregen(npc=self.maybe([True])),
            moves.AssignCharacter(character=name, player=other),
            moves.RetireCharacter(character=name),
            moves.Deal(salt=1, player=self.maybe([other]), count=self.maybe([count])),
            moves.StopRounds(),
            moves.SkipTurn(character=name),
            moves.AddToOrder(character=name),
            moves.RemoveFromOrder(character=name),
            moves.DrawCards(count=count, face_up=count == 2),
            moves.GiveCards(cards=card.partition(".")[0], player=other),
            moves.Shuffle(),
            decks.NewDeck(
                name="Omens", cards="all | Every bit.\nSalt, and smoke\nQH\nQH", ordered=count == 2
            ),
            moves.DrawCards(count=count, deck="Omens"),
            moves.Deal(salt=1, count=1, deck="Omens"),
            moves.ReturnCards(cards="all", bottom=count == 2),
            moves.StealCard(player=other, deck=self.maybe(["Omens"])),
            drafts.PassHands(draft=count == 2, now=count == 1, deck=self.maybe(["Omens"])),
            drafts.RevealCards(now=count == 1, deck=self.maybe(["Omens"])),
        ]
        return seat, self.rng.choice(housekeeping)


class RandomPlay(RandomChoices, CheckedPlay):
    """A harness for random play at any table that has a turn panel.

    It uses the panels, taps buttons, lets time pass and makes corrections. A game's subclass adds
    `new_table`, `own_moves` and its own invariants.
    """

    adjustments = ("QD", "2C", "RJ")
    """Values for the host's corrections to try, besides numbers and names."""

    @classmethod
    def run(cls):
        """Play, and return the names of the events that came up."""
        run_state_machine_as_test(cls, settings=SHORT)
        return set(cls.made)

    def new_table(self):
        """An `EngineTable` to start from."""
        raise NotImplementedError

    def own_moves(self, seat):
        """Moves of this game, legal or not."""
        raise NotImplementedError

    def check_draft(self, view, form, marks):
        """What must hold of a move form that someone has filled in, before its move is tried."""

    def fill_in(self, view, form):
        """The move that random choices in a form make, or None if they leave it incomplete."""
        marks = [""] * len(form.fields)
        draft = Draft(view, form, marks)
        for number, field in enumerate(form.fields):
            if choice := self.maybe(draft.picks[number].offered, 1 if field.required else 0.5):
                marks[number] = field.mark(choice)
                draft = Draft(view, form, marks)
        self.check_draft(view, form, marks)
        return self.build(form, draft.values) if draft.complete else None

    @initialize(seed=st.integers())
    def sit_down(self, seed):
        self.rng = random.Random(seed)
        game = self.new_table()
        self.table, self.audited = game.table, game.audited

    @rule()
    def people_use_their_panels(self):
        """Whatever a panel lets someone put together, the rules allow."""
        for _ in range(4):
            seat = self.someone()
            view = view_for(self.table, seat)
            if self.table.closed or seat not in self.table.seats:
                continue
            if form := self.maybe([one for one in every_form(self.table) if one.is_possible(view)], 1):
                move = self.fill_in(view, form)
                assert move is None or self.attempt(seat, move) is None, (form.key, move)
            self.someone_taps_a_button()

    @rule()
    def someone_taps_a_button(self):
        if prompt := self.maybe(self.table.prompts.open, 1):
            answers = waiting.question(self.table, prompt.key).answers
        if prompt and answers:
            assert len({answer.key for answer in answers}) == len(answers)
            self.answer(prompt, self.rng.choice(answers))

    @rule()
    def people_try_anything(self):
        for _ in range(5):
            seat = self.someone()
            self.attempt(seat, self.rng.choice(self.own_moves(seat)))

    @rule()
    def rounds_begin(self):
        self.attempt(self.table.host, moves.StartRounds())

    @rule()
    def someone_keeps_house(self):
        if self.rng.random() < 0.3:
            self.tell_some_story()
        else:
            self.attempt(*self.some_housekeeping())

    @rule()
    def time_passes(self):
        self.attempt(*invariants.some_pacing(self.table, self.rng))

    @rule()
    def the_host_corrects_something(self):
        self.attempt(self.table.host, invariants.some_adjustment(self.table, self.rng, self.adjustments))

    def teardown(self):
        if hasattr(self, "table"):
            invariants.check_ending(self.table, self.audited)

    @invariant()
    def the_state_survives_json(self):
        assert self.table.clone() == self.table

    @invariant()
    def each_card_of_a_named_deck_is_in_one_place(self):
        for deck in self.table.decks:
            assert sorted(card for pile in deck.piles.values() for card in pile) == list(deck.faces)

    @invariant()
    def no_view_holds_anothers_secret(self):
        invariants.check_secrets(self.table, self.rng.choice([0, *self.table.seats]))

    @invariant()
    def someone_can_move_and_defaults_answer_every_prompt(self):
        table = self.table
        assert all(prompt.key.seat in table.seats for prompt in table.prompts.open)
        assert table.closed or not table.rounds or table.prompts.open
        invariants.check_defaults(table)
