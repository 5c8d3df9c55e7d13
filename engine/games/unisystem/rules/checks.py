"""Tests with cards: choosing, flipping, Jokers, and who wins a resisted one.

Each side first seals its choice. Once both have, `_resolve` reads the cards. It stops whenever a player must
be asked about a Joker or a botch, and their answer calls it again.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import TypeVar

from engine.base import limits
from engine.base.errors import RuleError, UnansweredError
from engine.base.names import pick
from engine.base.text import fold
from engine.cards.card import Card, in_a_row, split_cards
from engine.cards.deck import DECK, DISCARDS, PLAY, hand_of
from engine.cards.odds import OutOfCardsError, drawing_from
from engine.games.unisystem.model import events, fate, moves
from engine.games.unisystem.model.characters import Attribute, Member, Pool, skills
from engine.games.unisystem.model.fate import TARGET, Fate, Reading
from engine.games.unisystem.model.state import (
    OPEN_TESTS,
    Asked,
    Attempt,
    Blow,
    Test,
    Unisystem,
    sealed,
    undecided,
)
from engine.games.unisystem.rules import blows, pools
from engine.model.dispatch import handler
from engine.model.events import Continues, Event
from engine.model.numbers import Term, total
from engine.model.table import AnyTable, Character
from engine.rules import answering

AnyTest = TypeVar("AnyTest", bound=moves.Trying)
FLIP = "flip"
"""What a player types in place of a card, to flip the deck."""
_DRAMA_BONUS = Term(label="Drama Point", value=10)
_PAYING = (Pool.ESSENCE, Pool.ENDURANCE)
"""The pools that pay for a second card."""


@handler
def make(table: Unisystem, seat: int, move: moves.MakeTest) -> Iterator[Event]:
    table.require_style(live=False)
    member = answering.actor(table, seat, move.character)
    if member.npc and move.card and not move.character and fold(move.card) != FLIP:
        answering.require_none_awaited(table, seat, None, Asked.RESIST)
    if called := as_called(table, member, move):
        move = called
    yield begin(table, member, called=bool(called))
    if not (called or member.npc):
        table.require_turn(member)
    test = Test(id=table.move, attribute=move.attribute, sides=[])
    if move.against is not None:
        test.awaited = opponent(table, member, move.against).id
        require_room_for_resisted(table)
    table.tests[test.id] = test
    yield from _seal_choice(table, seat, member, test, move)
    if test.awaited:
        against = table.characters[test.awaited].name
        yield events.Challenged(test=test.id, name=member.name, title=test.sides[0].title, against=against)
    else:
        yield from _resolve(table, test)


def begin(table: Unisystem, member: Member, *, called: bool) -> Event:
    """Start a test of either style, as an answer to the Director's call or as an action of its own.

    One who is down makes only the tests that the Director calls for.
    """
    if not called:
        table.require_up(member)
        if member.id not in table.acted:
            table.acted.append(member.id)
    blows.use_up(table, member)
    return Continues(move=table.calls.pop(member.id).move, by=member.name) if called else table.acts(member)


def require_room_for_resisted(table: Unisystem) -> None:
    if len(table.tests) >= OPEN_TESTS:
        raise RuleError(f"{OPEN_TESTS} resisted tests are waiting. Let those be settled first.")


def require_no_joker(table: Unisystem, member: Member) -> None:
    """Refuse while a character has a flipped Joker or a botch to settle."""
    if asked := table.facing_a_joker(member.id):
        raise UnansweredError(f"{member.name} must first settle a Joker.", asked, member.id)


def require_drama_point(table: Unisystem, member: Member) -> None:
    """Refuse unless a character has a Drama Point that is not already promised to an unfinished test."""
    if pools.free_drama(table, member) < 1:
        raise RuleError(
            f"{member.name} has no Drama Point left. "
            f"More come from {table.director_title}, with /unisystem pool."
        )


def opponent(table: Unisystem, member: Member, typed: str) -> Member:
    other = table.character(typed)
    table.require_target(member, other)
    if other.down:
        raise RuleError(f"{other.name} is down, and cannot resist. Name someone else, or leave out against.")
    return other


def as_called(table: Unisystem, member: Member, move: AnyTest) -> AnyTest | None:
    """If this move answers the Director's call, return it with the call's Attribute, skill and modifier.

    A character who lacks the skill that was called for makes a difficult test.
    """
    if (call := table.calls.get(member.id)) is None or move.against or isinstance(move, moves.Resist):
        return None
    # A call is "Dexterity", "Dexterity:difficult", or "Dexterity:" and the id of a skill.
    attribute, _, extra = call.check.partition(":")
    if move.attribute not in {None, attribute}:
        return None
    skill = move.skill or (extra if extra in {one.id for one in skills(member)} else None)
    modifier = move.modifier + (call.number or 0)
    changes = {"attribute": Attribute(attribute), "skill": skill, "modifier": modifier}
    if isinstance(move, moves.MakeTest):
        changes["difficult"] = bool(extra)
    return move.model_copy(update=changes)


def as_answer(table: AnyTable, seat: int, move: moves.MakeTest) -> moves.MakeTest:
    """Turn `/unisystem test` into `Resist` if the player is asked to resist, and names nobody else."""
    if not isinstance(table, Unisystem):
        return move
    for test in table.tests.values():
        member = table.characters.get(test.awaited or 0)
        if member is None or table.player_of(member) != seat:
            continue
        if move.character and answering.actor(table, seat, move.character) is not member:
            continue
        if not move.against or table.character(move.against).id == test.sides[0].character:
            return moves.Resist(test=test.id, **move.model_dump())
    return move


@handler
def resist(table: Unisystem, seat: int, move: moves.Resist) -> Iterator[Event]:
    test = table.tests[move.test]
    member, test.awaited = table.characters[test.awaited or 0], None
    move = move.model_copy(update={"attribute": move.attribute or test.attribute})
    yield Continues(move=test.id, by=member.name)
    yield from _seal_choice(table, seat, member, test, move)
    yield from _resolve(table, test)


def modifiers(member: Member, move: moves.Trying, *, doubled: bool) -> tuple[str, list[Term]]:
    """A test's title, and all that is added to its cards. If `doubled`, an Attribute alone counts twice."""
    if move.skill and not move.attribute:
        raise RuleError("A skill is tested with an Attribute. Give one, in the attribute option.")
    terms = [Term.signed(move.attribute, member.attributes[move.attribute])] if move.attribute else []
    if move.skill:
        what = f"a skill of {member.name}'s. Untrained, leave the skill out"
        terms.append(pick(move.skill, skills(member), what))
    elif doubled:
        terms = [*terms, *terms]
    title = " + ".join(dict.fromkeys(term.label for term in terms)) or "Luck"
    if limits.require_count(move.modifier, "A modifier", least=-limits.NUMBER):
        terms.append(Term.signed("modifier", move.modifier))
    return title, terms


def attempt_of(member: Member, move: moves.MakeTest) -> Attempt:
    """One side of a test. With no skill, the Attribute counts twice if simple and once if difficult."""
    title, terms = modifiers(member, move, doubled=not move.difficult)
    if move.attribute and not move.skill:
        title += ", difficult" if move.difficult else ", simple"
    if move.drama == "plus":
        terms.append(_DRAMA_BONUS)
    return Attempt(character=member.id, title=title, terms=terms, drama=move.drama)


def chosen_cards(table: Unisystem, seat: int, member: Member, move: moves.MakeTest) -> list[Card]:
    """The cards that a test plays from the hand, or none for a flip. Refuses any choice that is not legal."""
    names = [*split_cards(move.card or ""), *split_cards(move.second or "")]
    cards = [name for name in names if fold(name) != FLIP]
    if len(cards) > 2:
        raise RuleError("No more than two cards can be played on one test.")
    if cards and (len(cards) < len(names) or not move.card):
        raise RuleError(
            "A test either flips the deck or plays from the hand, never both. For one card, give it in card."
        )
    if cards and move.drama == "ten":
        raise RuleError(
            "A Drama Point's natural 10 takes the place of the card. Leave out one, or use it as +10."
        )
    if cards and member.npc:
        raise RuleError("An NPC has no hand, and flips the deck. Leave out the card.")
    by_default = isinstance(move, moves.Resist) and move.unchosen
    if not cards and move.drama != "ten" and not by_default and _must_play(table, member):
        table.require_own_hand(seat)
        holding = in_a_row(table.hand(seat)) or "nothing until your resisted test is settled"
        raise RuleError(f"In heroic play a test must be played from the hand. You hold {holding}.")
    held: list[Card] = []
    for name in cards:
        held.append(table.find_in_hand(seat, name, besides=held))
    return held


def _require_attribute(table: Unisystem, member: Member, move: moves.MakeTest) -> None:
    """A heroic hand refills, so a test of nothing would be a free way to be rid of low cards."""
    by_default = isinstance(move, moves.Resist) and move.unchosen
    if table.settings.style == "heroic" and not (move.attribute or member.npc or by_default):
        raise RuleError("In heroic play a test needs an Attribute. Give one, in the attribute option.")


def _must_play(table: Unisystem, member: Member) -> bool:
    """Whether a character may not flip. In heroic play, only a player with nothing to play may."""
    holds = set(table.hand(member.seat)) - {"RJ"} or table.has_sealed(member.seat)
    return table.settings.style == "heroic" and not member.npc and bool(holds)


def _cost(table: Unisystem, worth: int) -> int:
    """The Essence, and also the Endurance, that two cards of this total value cost."""
    return worth * (2 if table.settings.style == "standard" else 1)


def danger(table: Unisystem, member: Member, cards: list[Card]) -> str:
    """A warning, if two cards could cost more than is left."""
    if len(cards) < 2:
        return ""
    most = _cost(table, sum(fate.at_most(table.settings, card) for card in cards))
    low = " and ".join(f"{pool} {member.current(pool)}" for pool in _PAYING if member.current(pool) < most)
    if not low:
        return ""
    return f"Those cards can cost {most} Essence and {most} Endurance, and {member.name} has {low}."


def _seal_choice(
    table: Unisystem, seat: int, member: Member, test: Test, move: moves.MakeTest
) -> Iterator[Event]:
    """Check one side's choice, add it to the test, and lay its cards face down."""
    require_no_joker(table, member)
    _require_attribute(table, member, move)
    cards = chosen_cards(table, seat, member, move)
    if not move.risk and (warning := danger(table, member, cards)):
        raise RuleError(f"{warning} To risk going below 0, play them again with risk:True.")
    if move.drama:
        require_drama_point(table, member)
    test.sides.append(attempt_of(member, move))
    for card in cards:
        table.deck.move(card, hand_of(seat), sealed(seat, test.id))
    if move.secret:
        choice = in_a_row(cards) or ("a natural 10" if move.drama == "ten" else "a flip")
        yield events.Sealed(audience=(seat,), choice=choice)


def _resolve(table: Unisystem, test: Test) -> Iterator[Event]:
    """Read each side's cards as far as they go without a question, and end the test once none is left."""
    for side in test.sides:
        if side.fate is None and side.asked is None:
            yield from _read_cards(table, test, side)
            table.deck.move_all(PLAY, DISCARDS)
    if not any(side.asked for side in test.sides):
        del table.tests[test.id]
        if len(test.sides) > 1:
            yield _decide(table, test)


def _read_cards(table: Unisystem, test: Test, side: Attempt) -> Iterator[Event]:
    """Turn over one side's cards and pay for them, unless a Joker raises a question first."""
    member = table.characters[side.character]
    asks_about_jokers = table.settings.style == "standard" and not member.npc
    yield from _follow_corrections(member, side)
    pile = sealed(member.seat, test.id)
    side.played += table.deck[pile]
    table.deck.move_all(pile, PLAY)
    while True:  # Read from the start again after each flip, so that a question can interrupt at any card.
        reading = Reading(table.settings, drawing_from(side.flips))
        with suppress(OutOfCardsError):
            reading.of(side.played, natural_ten=side.drama == "ten")
            break
        side.flips.append(card := table.deck.draw(PLAY))
        if card.is_joker and asks_about_jokers and table.settings.pass_jokers and not reading.jokers:
            table.deck.move(card, PLAY, undecided(test.id, member.id))
            side.asked, side.questions = Asked.JOKER, side.questions + 1
            yield events.JokerFlipped(
                test=test.id, name=member.name, title=side.title, cards=(*side.played, *side.flips)
            )
            return
    terms = (*reading.terms, *side.terms)
    side.fate, side.total = reading.fate, total(terms)
    yield events.Tested(
        test=test.id,
        role=_role(test, side),
        name=member.name,
        title=side.title,
        terms=terms,
        cards=(*side.played, *side.flips),
        jokers=tuple(reading.jokers),
        fate=reading.fate,
        levels=fate.levels(side.total),
        reveals=_revealed(test, member),
    )
    if side.drama:
        yield from pools.change(member, Pool.DRAMA, -1)
    if len(side.played) > 1 and reading.worth:
        yield _pay(member, _cost(table, reading.worth))
    if reading.fate < Fate.NONE and reading.flipped_joker and asks_about_jokers:
        side.asked = Asked.BOTCH


def _follow_corrections(member: Member, side: Attempt) -> Iterator[Event]:
    """A sheet can be corrected while a test waits, so count its levels and its Drama as they are now."""
    levels = [Term.signed(name, level) for name, level in member.attributes.items()]
    levels += [one.value for one in skills(member)]
    for place, term in enumerate(side.terms):
        now = [one for one in levels if one.label == term.label]
        if len(now) == 1 and term.label in side.title:
            side.terms[place] = now[0]
    if side.drama and member.drama < 1:
        if side.drama == "plus":
            side.terms.remove(_DRAMA_BONUS)
        side.drama = None
        yield events.DramaGone(name=member.name)


def _role(test: Test, side: Attempt) -> events.Role:
    if len(test.sides) == 1:
        return "unopposed"
    return "challenger" if side is test.sides[0] else "resister"


def _pay(member: Member, cost: int) -> Event:
    for pool in _PAYING:
        member.change(pool, -cost)
    return events.Paid(
        name=member.name, cost=cost, left=tuple((pool, member.shown(pool)) for pool in _PAYING)
    )


def _revealed(test: Test, member: Member) -> str:
    if member.npc:
        return f"part of {member.name}'s sheet"
    return "both sides' choices" if len(test.sides) > 1 else ""


@handler
def face_joker(table: Unisystem, seat: int, move: moves.FaceJoker) -> Iterator[Event]:
    test, side = table.pending_for(seat, move.character, table.asked_of(Asked.JOKER))[0]
    side.asked = None
    yield Continues(move=test.id, by=table.characters[side.character].name)
    table.deck.move_all(undecided(test.id, side.character), PLAY if move.take else DECK)
    if not move.take:
        side.flips.pop()
        if all(card.is_joker for card in table.deck[DECK]):  # Or the next flip must be a Joker too.
            table.deck.move_all(DISCARDS, DECK)
        table.deck.shuffle()
        yield events.JokerPassed(name=table.characters[side.character].name)
    yield from _resolve(table, test)


def require_red(card: Card) -> None:
    if not card.is_red:
        raise RuleError(
            f"Only a red card cuts a botch short, and {card.shown} is black. "
            "With no card, you take the botch."
        )


@handler
def botch(table: Unisystem, seat: int, move: moves.Botch) -> Iterator[Event]:
    due = table.pending_for(seat, move.character, table.asked_of(Asked.BOTCH))
    if not due:
        answering.require_none_awaited(table, seat, move.character, Asked.BOTCH)
        raise RuleError(
            "There is no botch to settle. "
            "A red card cuts one short only in standard play, straight after a Joker "
            "that was flipped, and never one that was played from the hand."
        )
    test, side = due[0]
    card = table.find_in_hand(seat, move.card) if move.card else None
    if card:
        require_red(card)
        table.deck.move(card, hand_of(seat), PLAY)
        side.fate = Fate.FAILURE
    side.asked = None
    yield Continues(move=test.id, by=table.characters[side.character].name)
    yield events.BotchSettled(name=table.characters[side.character].name, card=card)
    yield from _resolve(table, test)


def _decide(table: Unisystem, test: Test) -> Event:
    """The higher total wins, if it reaches 9. A critical success beats any total."""

    def strength(side: Attempt) -> tuple[int, int]:
        return (side.fate, 0) if side.fate else (0, side.total)

    second, first = sorted(test.sides, key=strength)
    succeeded = strength(first) >= (0, TARGET)
    tied = succeeded and strength(first) == strength(second)
    winner = table.characters[first.character] if succeeded and not tied else None
    tester, resister = (table.characters[side.character] for side in test.sides)
    if winner is tester:
        blows.offer(table, tester, test.attribute, Blow(test=test.id, target=resister.id))
    return events.Decided(
        test=test.id,
        name=tester.name,
        against=resister.name,
        winner=winner.name if winner else None,
        tied=tied,
        waiting=blows.waiting(table, tester, test.id),
    )


def clean_up(table: Unisystem) -> None:
    """A test is off if one of its characters is gone. Cards that nobody has seen go back to their hand."""
    for test in list(table.tests.values()):
        involved = {*(side.character for side in test.sides), *filter(None, [test.awaited])}
        if not involved <= table.characters.keys():
            del table.tests[test.id]
    for pile in list(table.piles):
        kind, *ids = pile.split(":")
        if kind == "sealed" and int(ids[1]) not in table.tests:
            table.deck.move_all(pile, hand_of(int(ids[0])))
        elif kind == "joker" and int(ids[0]) not in table.tests:
            table.deck.move_all(pile, DISCARDS)


def require_out_of_tests(table: Unisystem, character: Character) -> None:
    if table.attempts_of(character.id):
        raise RuleError(
            f"{character.name} is in the middle of a test. Settle it first; the host has /table force."
        )
