"""Random play, legal and illegal, with everything that must always hold checked after each move."""

import random
import re

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule, run_state_machine_as_test

from engine import play
from engine.cards import audit
from engine.cards.card import Suit, pack
from engine.cards.chance import Chance
from engine.cards.deck import PLAY, hand_of
from engine.games.red23.model import moves as red23
from engine.games.red23.model import stats
from engine.games.red23.model.characters import Chip, Chips, Hero
from engine.games.red23.model.events import Damaged
from engine.games.red23.model.state import Red23
from engine.model import moves
from engine.model.prompts import TURN
from engine.play import waiting
from engine.play.views import view_for
from tests.support import invariants
from tests.support.games.red23 import Red23Table
from tests.support.games.red23_chips import check_chips
from tests.support.random_play import CheckedPlay
from tests.support.tables import NOW, QUICK

HELD_UP = (
    r".+ must (first block or take \d+ Reds?|first place a called shot on .+"
    r"|first take \d+ chips? from Move \d+|pick a Complication first)\."
)
"""The only refusals that a suggested answer may get: another open prompt has to be answered first."""
SETTINGS = [
    ("turn_order", "blocks"),
    ("turn_order", "strict"),
    ("follow_suit", "off"),
    ("two_decks_past", "3"),
    ("failure_chips", "1"),
    ("free_feats", "2"),
]


def some_move(table, seat, rng):
    """A move of any kind, made mostly of things that exist, so that a fair share are legal."""

    def maybe(answers, odds=0.5):
        return rng.choice(list(answers)) if answers and rng.random() < odds else None

    def card(ranks=None):
        cards = [one.code for one in table.hand(seat) if ranks is None or one.rank in set(ranks)]
        return maybe(cards, 0.95) or rng.choice(pack())

    mine = table.played_by(seat)
    me = maybe([one for one in mine if table.has_turn(one)], 0.9) or maybe(mine, 1)
    hero = me if isinstance(me, Hero) else None
    traits, tools = (
        [stat.name for stat in kind(hero)] if hero else [] for kind in (stats.traits, stats.tools)
    )
    names = [one.name for one in table.characters.values()] or ["Nobody"]
    target, other, count = rng.choice(names), rng.choice(range(7)), rng.choice([1, 1, 2, 3, 5, 0, -1, 1000])
    stat = rng.choice([*Suit, *tools])
    chips = Chips.of(rng.choice(list(Chip)), rng.choice([1, 2, 3]))
    check = maybe([str(number) for number in table.checks], 0.3)
    surge = maybe(traits + tools, 0.2)
    by = {"character": me.ref if me and rng.random() < 0.8 else None}
    fighting = [
        red23.Feat(
            suit=rng.choice(list(Suit)),
            card=maybe([card()], 0.3),
            trait=maybe(traits),
            tool=maybe(tools),
            surge=surge,
            target=maybe([target, ",".join(names[:2])]),
            **by,
        ),
        red23.Stunt(letter=card("JQK"), card=maybe([card()]), tool=maybe(tools, 0.9), surge=surge, **by),
        red23.Favor(letter=card("JQK"), contact="Nan", suit=maybe(Suit, 0.2), **by),
        red23.Prop(letter=card("A"), name=f"Prop {other}", **by),
        red23.Assist(card=card(), check=check, side=maybe(["check", "defence"])),
        red23.Defend(using=rng.choice([stat, "none", *traits]), surge=surge, check=check),
        red23.TakeChips(chips=chips, check=check),
        red23.Attack(target=target, count=count, called=maybe([stat], 0.3), **by),
        red23.Attack(target=target, count=me.chips.red if me else 1, **by),
        red23.Block(count=maybe([count]), on=maybe([stat, f"{stat} 1, clubs"])),
        red23.PlaceDamage(on=maybe([stat])),
        red23.Heal(target=maybe([target]), stat=maybe([stat]), **by),
        red23.FinishTurn(refresh=True, **by),
        red23.FinishTurn(fresh_start=True, **by),
        red23.Teamwork(target=target, chips=chips, **by),
        red23.PlotPoint(text="Rain.", **by),
        red23.BuyNarration(check=check),
        red23.MookAttack(target=target, card=card(), trait=True, count=maybe([count])),
        moves.StartRounds(),
        moves.Join(),
        moves.Reopen(moderator=True),
    ]
    housekeeping = [
        red23.AddMooks(name=f"Rats {other}", count=count),
        red23.RemoveMooks(count=maybe([count])),
        red23.NameCO(player=other),
        red23.PickColour(colour=rng.choice(list(Chip))),
        moves.Leave(),
        moves.Kick(player=other),
        moves.AppointHost(player=other, gm=maybe([True, False])),
        moves.Close(),
        moves.TakePregen(npc=maybe([True])),
        moves.AssignCharacter(character=target, player=other),
        moves.RetireCharacter(character=target),
        moves.Deal(salt=1, count=maybe([count])),
        moves.StopRounds(),
        moves.EndTurn(**by),
        moves.SkipTurn(character=maybe([target])),
        moves.AddToOrder(character=target),
        moves.RemoveFromOrder(character=target),
        moves.ChangeSetting(**dict(zip(("name", "value"), rng.choice(SETTINGS), strict=True))),
    ]
    housekeeping.append(moves.CallCheck(player=other, check=rng.choice(list(Suit))))
    return rng.choice(fighting * 3 + housekeeping)


def replay(piles, records, chance):
    """Follow the audit records with no knowledge of the game."""
    for record in (one for one in records if not getattr(one, "deck", "")):
        pile = piles.setdefault(record.pile, [])
        if isinstance(record, audit.Shuffled):
            assert record.counter == chance.counter
            pile[:] = chance.shuffled(pile)
            assert tuple(pile) == record.cards
            continue
        if isinstance(record, audit.Moved):
            source = piles[record.source]
            assert record.kind == "move" or tuple(source[: len(record.cards)]) == record.cards
            for card in record.cards:
                source.remove(card)
        pile.extend(record.cards)


class Red23Play(CheckedPlay):
    @initialize(
        gm=st.booleans(),
        pace=st.sampled_from(["live", "daily"]),
        rich=st.booleans(),
        wounded=st.booleans(),
        seed=st.integers(),
    )
    def deal(self, gm, pace, rich, wounded, seed):
        game = Red23Table.dealt(gm=gm, pace=pace)
        for fighter in game.table.characters.values():
            fighter.chips += Chips(red=9, blue=4) if rich else Chips()
            for rating in fighter.attributes.values() if wounded and isinstance(fighter, Hero) else ():
                rating.current = 1 if rating.permanent > 4 else seed % 2
        self.table, self.rng = game.table, random.Random(seed)
        self.audited = game.audited
        self.piles, self.chance = {}, Chance(seed="bench", salt=1)
        replay(self.piles, game.records, self.chance)

    @rule(nudge=st.integers(0, 9))
    def anyone_tries_anything(self, nudge):
        turns = [prompt.key.seat for prompt in self.table.prompts.open] * nudge
        seat = self.rng.choice([*turns, *self.table.seats, *range(1, 6)])
        self.attempt(seat, some_move(self.table, seat, self.rng))

    @rule()
    def someone_keeps_trying(self):
        for _ in range(8):
            self.anyone_tries_anything(3)
            self.anyone_tries_anything(3)
            self.someone_taps_a_button()

    @rule()
    def someone_spends_every_red(self):
        """Going down takes more damage than chance alone often brings together."""
        fighters = list(self.table.characters.values())
        if armed := [one for one in fighters if one.chips.red]:
            attacker, victim = self.rng.choice(armed), self.rng.choice(fighters)
            attack = red23.Attack(character=attacker.ref, target=victim.ref, count=attacker.chips.red)
            self.attempt(self.table.player_of(attacker), attack)
            self.attempt(self.table.player_of(victim), red23.PlaceDamage(character=victim.ref))

    @rule()
    def the_host_corrects_something(self):
        self.attempt(
            self.table.host, invariants.some_adjustment(self.table, self.rng, ["QD", "2C", "RJ", "2 red"])
        )

    @rule()
    def time_passes(self):
        self.attempt(*invariants.some_pacing(self.table, self.rng))
        self.attempt(self.table.host, moves.StopRounds())
        self.attempt(self.table.host, moves.StartRounds())
        self.attempt(*invariants.some_pacing(self.table, self.rng))

    def teardown(self):
        if hasattr(self, "table"):
            invariants.check_ending(self.table, self.audited)

    @rule()
    def someone_taps_a_button(self):
        if self.table.prompts.open:
            prompt = self.rng.choice(self.table.prompts.open)
            answers = waiting.question(self.table, prompt.key).answers
            assert len({answer.key for answer in answers}) == len(answers)
            refusal = self.attempt(
                prompt.key.seat, moves.Answer(prompt=prompt.id, key=self.rng.choice(answers).key)
            )
            assert refusal is None or re.fullmatch(HELD_UP, refusal)

    def check_move(self, seat, move, outcome):
        self.made[type(move).__name__] += 1
        self.made.update("Downed" for event in outcome.events if isinstance(event, Damaged) and event.down)
        if not isinstance(move, moves.Adjust):
            self.check_chips(outcome)
        replay(self.piles, outcome.records, self.chance)

    def check_chips(self, outcome):
        before, after = self.table, outcome.table
        if {(one.id, one.npc) for one in before.characters.values()} != {
            (one.id, one.npc) for one in after.characters.values()
        }:
            return
        check_chips(before, outcome)

    @invariant()
    def each_card_is_in_one_place_and_the_records_say_where(self):
        cards = sorted(card for pile in self.table.piles.values() for card in pile)
        assert cards == sorted(card for number in range(self.table.packs) for card in pack(number + 1))
        assert {name: pile for name, pile in self.piles.items() if pile} == self.table.piles
        assert PLAY not in self.table.piles

    @invariant()
    def numbers_stay_in_range(self):
        for fighter in self.table.characters.values():
            assert all(fighter.chips[chip] >= 0 for chip in Chip)
            rated = stats.rated(fighter, self.table.settings) if isinstance(fighter, Hero) else []
            assert all(stat.current >= 0 <= stat.lost for stat in rated)

    @invariant()
    def the_state_survives_json(self):
        assert Red23.model_validate_json(self.table.model_dump_json()) == self.table

    @invariant()
    def no_view_holds_anothers_secret(self):
        table = self.table
        for seat in range(6):
            view = view_for(table, seat)
            assert view.table.piles.keys() <= {hand_of(seat), "discards"}
            assert view.hand == table.hand(seat)
            assert view.table.chance.seed == ""
            assert {one for one, colour in view.table.colours.items() if colour} <= {seat}
            if seat != table.director:
                seen = [one.model_dump_json() for one in view.table.characters.values()]
                seen += [repr(prompt) for prompt in view.prompts]
                npcs = [one for one in table.characters.values() if one.npc and isinstance(one, Hero)]
                secrets = [
                    stat.name
                    for one in npcs
                    for stat in stats.extras(one)
                    if not stat.name.startswith("Prop")
                    and len(stat.name) > 5  # A correction may name one "1".
                ]
                titles = " ".join(check.title for check in table.checks.values())
                titles += " ".join(one.name for one in table.characters.values())  # Or after a character.
                assert [
                    secret for secret in secrets if secret in " ".join(seen) and secret not in titles
                ] == []

    @invariant()
    def someone_can_move_and_defaults_answer_every_prompt(self):
        table = self.table
        assert all(prompt.key.seat in table.seats for prompt in table.prompts.open)
        assert table.closed or table.host in table.seats
        assert table.closed or not table.rounds or table.prompts.open
        number = table.rounds.number if table.rounds else 0
        for _ in range(300):
            this_round = table.rounds and table.rounds.number == number
            keys = [
                one.key
                for one in table.prompts.open
                if one.key.kind != "colour" and (this_round or one.key.kind not in {TURN, "joker"})
            ]
            if not keys:
                return
            question = waiting.question(table, keys[0])
            table = play.apply(table, keys[0].seat, question.default or question.answers[0].move, NOW).table
        pytest.fail("The defaults never answered every prompt")


@pytest.mark.slow
def test_red23_holds_together_under_random_play():
    run_state_machine_as_test(Red23Play, settings=QUICK)
    rarer = {
        "Downed",
        "ComplicationTaken",
        "Blocked",
        "Healed",
        "FreshStarted",
        "Defaulted",
        "JokerPlaced",
        "Assisted",
        "WentAway",
        "OrderGiven",
    }
    assert rarer <= set(Red23Play.made)
