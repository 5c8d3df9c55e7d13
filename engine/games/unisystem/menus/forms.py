"""Unisystem's moves as the turn panel puts them together."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Any

from engine.base.errors import passes
from engine.base.names import Choice
from engine.base.text import counted, possessive
from engine.cards.odds import DrawCard, in_words, of_drawing, percent, unseen
from engine.games.unisystem.menus import choices
from engine.games.unisystem.model import fate, moves
from engine.games.unisystem.model.characters import Pool
from engine.games.unisystem.model.fate import Fate, Reading
from engine.games.unisystem.model.state import Asked, Unisystem
from engine.games.unisystem.rules import checks, hands, live, pools
from engine.menus import choices as shared
from engine.menus.choices import Choices, Values, fixed
from engine.menus.forms import END_TURN, HIDDEN, Field, FormSet, MoveForm, TypedField, actor
from engine.model.numbers import added_up, total
from engine.model.table import as_choices
from engine.play.views import AnyView

_DIFFICULT = "difficult"
"""The id of the entry in the Skill list that stands for a difficult test with no skill."""
_RESULTS = (Fate.BEYOND, Fate.CRITICAL, "Success", "Failure", Fate.BOTCH, Fate.WORSE)
"""What a test can come to, in the order that its odds are shown."""


def _testers(view: AnyView, values: Values) -> Choices:
    """The panel keeps to whoever has the turn. The command also lets an NPC test out of turn."""
    table = view.of(Unisystem).table
    table.require_style(live=False)
    acting = shared.may_act(view, values)
    return [one for one in acting if passes(checks.require_no_joker, table, table.character(one.id))]


def _opponents(view: AnyView, values: Values) -> Choices:
    checks.require_room_for_resisted(view.table)
    return choices.opponent(view, values)


def _resisted(view: AnyView, _values: Values) -> Choices:
    """The tests that the viewer can resist now."""
    table = view.of(Unisystem).table
    mine = {one.id for one in table.played_by(view.seat) if passes(checks.require_no_joker, table, one)}
    return [
        Choice(str(test.id), f"{table.characters[test.sides[0].character].name}: {test.sides[0].title}", test)
        for test in table.tests.values()
        if test.awaited in mine
    ]


def _resister(view: AnyView, values: Values) -> Choices:
    table = view.of(Unisystem).table
    awaited = table.tests[int(values["test"])].awaited if "test" in values else None
    return as_choices([table.characters[awaited]] if awaited else [])


def _skill(view: AnyView, values: Values) -> Choices:
    return [*choices.skill(view, values), Choice(_DIFFICULT, "No skill, and difficult", None)]


def _card(view: AnyView, values: Values) -> Choices:
    """All that can stand as a test's card: a flip, a card from the hand, or a Drama Point."""
    if choices.may_play(view, values, checks.FLIP):
        yield Choice(checks.FLIP, "Flip the deck", None)
    yield from choices.card(view, values)
    if passes(checks.require_drama_point, *choices.acting(view, values)):
        yield Choice("ten", "A Drama Point, as a natural 10", None)


def _drama_bonus(view: AnyView, values: Values) -> Choices:
    checks.require_drama_point(*choices.acting(view, values))
    return [] if values.get("card") == "ten" else [Choice("plus", "+10", None)]


def _test(kind: type[moves.MakeTest], card: str, skill: str | None = None, **options: Any) -> moves.MakeTest:  # noqa: ANN401
    """Build a test from a form's values. The panel has shown any warning, so the risk counts as accepted."""
    options |= {"drama": "ten"} if card == "ten" else {"card": card}
    difficult = skill == _DIFFICULT
    return kind(skill=None if difficult else skill, difficult=difficult, risk=True, **options)


def _odds(view: AnyView, values: Values) -> Iterator[str]:
    """Preview a test: what is added to its cards, and the chance of each result."""
    table, member = choices.acting(view, values)
    move = _test(moves.MakeTest, **{name: value for name, value in values.items() if name != "test"})
    move = move if "test" in values else checks.as_called(table, member, move) or move
    cards, terms = checks.chosen_cards(table, view.seat, member, move), checks.attempt_of(member, move).terms
    bonus = total(terms)

    def result(flip: DrawCard) -> str:
        reading = Reading(table.settings, flip).of(cards, natural_ten=move.drama == "ten")
        return str(reading.fate) or ("Success" if fate.levels(total(reading.terms) + bonus) else "Failure")

    every = hands.cards(table.packs)
    odds = of_drawing(unseen(view.table.piles, every, view.sizes), result, fate.alike)
    yield f"{added_up(terms)} = {bonus}, plus the cards. {fate.TARGET} succeeds."
    yield in_words((name, odds.get(name, Fraction(0))) for name in map(str, _RESULTS))
    if "test" in values or "against" in values:
        yield "That is before the other side's cards: to win, you need the higher total too."
    if warning := checks.danger(table, member, cards):
        yield f"⚠ {warning}"


def _throwers(view: AnyView, _values: Values) -> Choices:
    table = view.of(Unisystem).table
    table.require_style(live=True)
    live.require_room_for_bout(table)
    return shared.own_where(view, lambda one: one.id in table.calls or passes(table.require_up, one))


def _throw_odds(view: AnyView, values: Values) -> Iterator[str]:
    (table, member), move = choices.acting(view, values), moves.Throw(**values)
    _, count = live.throws_due(table, view.seat, checks.as_called(table, member, move) or move)
    chance = percent(1 - Fraction(1, 2**count))
    yield f"{counted(count, 'throw')}. If they fall at random: at least one win {chance}"


def _bouts(view: AnyView, _values: Values) -> Choices:
    """The live-action tests that wait for the viewer's throws."""
    table = view.of(Unisystem).table
    return [
        Choice(str(one.id), f"{table.characters[one.character].name}: {counted(one.count, 'throw')}", one)
        for one in table.bouts.values()
        if live.thrower(table, one) == view.seat
    ]


def _strikers(view: AnyView, values: Values) -> Choices:
    table = view.of(Unisystem).table
    table.require_session()
    return shared.own_where(view, lambda one: passes(pools.require_attack, table, one))


def _strikable(view: AnyView, values: Values) -> Choices:
    table = view.of(Unisystem).table
    member = table.acting(view.seat, values.get("character"))
    return [
        one
        for one in choices.opponent(view, values)
        if passes(pools.require_may_strike, table, view.seat, member, table.character(one.id))
    ]


def _fallen(view: AnyView, _values: Values) -> Choices:
    table = view.of(Unisystem).table
    return as_choices(
        one for one in table.characters.values() if passes(pools.fallen, table, view.seat, one.ref)
    )


def _blows(view: AnyView, _values: Values) -> Choices:
    """The won tests for which the viewer may deal damage."""
    table = view.of(Unisystem).table
    return [
        Choice(str(blow.test), f"{possessive(one.name)} attack", blow)
        for one in table.played_by(view.seat)
        if (blow := table.blows.get(one.id))
    ]


def _striker(view: AnyView, values: Values) -> Choices:
    table = view.of(Unisystem).table
    won = [striker for striker, blow in table.blows.items() if str(blow.test) == values.get("test")]
    return [Choice(table.characters[one].ref, "", None) for one in won]  # The attack has named them already.


def _struck(view: AnyView, values: Values) -> Choices:
    table = view.of(Unisystem).table
    won = [blow for blow in table.blows.values() if str(blow.test) == values.get("test")]
    return as_choices(table.characters[blow.target] for blow in won)


def _damage_after(test: str, **options: str | None) -> moves.Damage:
    """`test` only picks the striker and the target, so the move leaves it out."""
    return moves.Damage.model_validate(options)


def _changes(view: AnyView, values: Values) -> list[Choice[int]]:
    """The small changes that the viewer may make to a pool. Until one is chosen, all of them."""
    table = view.of(Unisystem).table
    member, pool = table.character(values.get("character")), Pool(values.get("pool", Pool.LIFE))
    return [
        Choice(str(amount), f"{amount:+}", amount)
        for amount in range(-12, 13)
        if passes(pools.require_may_change, table, view.seat, member, pool, amount)
    ]


def _pools(view: AnyView, values: Values) -> Choices:
    return [Choice(pool, pool, pool) for pool in Pool if _changes(view, {**values, "pool": pool})]


_ATTRIBUTE = Field("attribute", "Attribute", choices.attribute, required=True)
_MODIFIER = Field("modifier", "Modifier", fixed({number: f"{number:+}" for number in range(-8, 9) if number}))
_AGAINST = Field("against", "Against", _opponents)
_CARD = Field("card", "Card", _card, required=True, preselect=True)
_BASICS = (_ATTRIBUTE, Field("skill", "Skill", _skill), _CARD)
_EXTRAS = (
    Field("second", "A second card", choices.second),
    Field("drama", "A Drama Point", _drama_bonus),
    _MODIFIER,
)
_WEAPON = Field("weapon", "Weapon", choices.weapon, required=True, preselect=True)
_THROWS = TypedField("throws", "Like rpp; the bot throws any that you leave", required=False)

TEST = MoveForm(
    "test",
    "Test",
    partial(_test, moves.MakeTest),
    [actor(_testers), *_BASICS, _AGAINST, *_EXTRAS, END_TURN, HIDDEN],
    _odds,
)
RESIST = MoveForm(
    "resist",
    "Resist",
    partial(_test, moves.Resist),
    [
        Field("test", "Which test", _resisted, required=True, preselect=True),
        Field("character", "Who resists", _resister, required=True),
        *_BASICS,
        *_EXTRAS,
    ],
    _odds,
)
THROW = MoveForm(
    "throw",
    "Throw",
    moves.Throw,
    [actor(_throwers), _ATTRIBUTE, Field("skill", "Skill", choices.skill), _AGAINST, _MODIFIER, END_TURN],
    _throw_odds,
    _THROWS,
)
_THROW_BACK = MoveForm(
    "back",
    "Throw back",
    moves.ThrowBack,
    [Field("bout", "Against", _bouts, required=True, preselect=True)],
    typed=_THROWS,
)
_DAMAGE = MoveForm(
    "damage",
    "Damage",
    moves.Damage,
    [
        actor(_strikers),
        _WEAPON,
        Field("target", "Target", _strikable, required=True),
        END_TURN,
    ],
)
BLOW = MoveForm(
    "blow",
    "Deal damage",
    _damage_after,
    [
        Field("test", "Which attack", _blows, required=True, preselect=True),
        Field("character", "Who deals it", _striker, required=True),
        Field("target", "Target", _struck, required=True),
        _WEAPON,
        END_TURN,
    ],
)
_CHANGE_POOL = MoveForm(
    "pool",
    "Change a pool",
    moves.ChangePool,
    [
        actor(shared.directed),
        Field("pool", "Pool", _pools, required=True),
        Field("change", "Change", _changes, required=True),
    ],
)
_KEEP_UP = MoveForm(
    "keep-up",
    "Keep someone up",
    moves.KeepUp,
    [Field("character", "Who", _fallen, required=True, preselect=True)],
)

FORMS = FormSet(
    [TEST, THROW, _DAMAGE, _CHANGE_POOL, _KEEP_UP],
    main_count=2,
    answering={Asked.RESIST: RESIST, Asked.THROW: _THROW_BACK, Asked.DAMAGE: BLOW},
)
