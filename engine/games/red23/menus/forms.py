"""red23's moves as the turn panel puts them together.

A form's fields are filled in order. Each offers only what the rules allow, given the fields before it.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from engine.base import limits
from engine.base.errors import RuleError, passes
from engine.base.names import Choice
from engine.base.text import counted
from engine.cards.card import Card, Suit, distinct, packs, spelled
from engine.cards.odds import DrawCard, in_words, of_drawing, unseen
from engine.games.red23.menus import choices
from engine.games.red23.model import moves, stats
from engine.games.red23.model.characters import Chip, Chips, Fighter, Flaw, Hero, Mooks
from engine.games.red23.model.chart import Tier, tier_of
from engine.games.red23.model.state import Red23
from engine.games.red23.rules import checks, chips, damage, defence, earning, initiative, letters, mooks
from engine.menus.choices import Choices, Source, Values, fixed
from engine.menus.forms import (
    END_TURN,
    HIDDEN,
    OFF_STAGE,
    Field,
    FormSet,
    MoveForm,
    TypedField,
    actor,
    counts,
    foes,
    switch,
)
from engine.model.numbers import Term, added_up, total
from engine.model.table import as_choices
from engine.play.views import AnyView

_MOST_GIVEN = 8
_NAMED_PURCHASES = {"trait", "tool"}


def _acting(view: AnyView, values: Values) -> tuple[Red23, Any]:
    table = view.of(Red23).table
    return table, table.acting(view.seat, values.get("character"))


def _actor(check: Callable[[Red23, Any], object], kind: type = object) -> Field:
    """The field for who acts: the viewer's characters of this kind that pass the check."""

    def source(view: AnyView, _values: Values) -> Choices:
        table = view.of(Red23).table
        mine = table.played_by(view.seat)
        return as_choices(one for one in mine if isinstance(one, kind) and passes(check, table, one))

    return actor(source)


def _preselected(name: str, heading: str, source: Source) -> Field:
    """A required field that starts on its first choice, so that the likeliest move takes one tap."""
    return Field(name, heading, source, required=True, preselect=True)


def _require_feat(table: Red23, fighter: Fighter) -> None:
    checks.require_may_check(table, fighter)
    checks.require_feat_left(table, fighter, "Feat")


def _require_chip(chip: Chip, table: Red23, fighter: Fighter) -> None:
    table.require_ready(fighter)
    table.require_chips(fighter, Chips.of(chip), "That")


def _require_healer(table: Red23, fighter: Fighter) -> None:
    chips.require_may_heal(table, fighter, patient=fighter)
    table.require_chips(fighter, Chips(white=1), "That")


def _require_refresh(table: Red23, fighter: Fighter) -> None:
    if table.rounds_of(fighter):
        raise RuleError("In rounds, a Refresh is one of the turn's own buttons.")
    table.require_ready(fighter)
    initiative.require_purchases(table, fighter, moves.FinishTurn(refresh=True))


def _plays(view: AnyView, values: Values) -> Choices:
    """Each Attribute with each card that fits it, and then alone. Within each half, the highest is first."""
    table, hero = _acting(view, values)
    suits = [suit for suit in Suit if passes(checks.require_attribute, table, hero, suit)]

    def play(suit: Suit, card: Card | None = None) -> Choice[int]:
        rating = hero.attributes[suit].current
        name = f"{table.settings.attribute(suit)} {rating}"
        if card is None:
            return Choice(f"{suit} ", f"{name}, no card", rating, f"comes to {rating}")
        rating += table.settings.number(card)
        return Choice(f"{suit} {card.code}", f"{name} + {card.shown}", rating, f"comes to {rating}")

    alone = [play(suit) for suit in suits]
    with_card = [
        play(suit, card)
        for card, suit in product(distinct(view.hand), suits)
        if card in checks.fitting_cards(table, view.seat, suit)
    ]
    return [one for half in (with_card, alone) for one in sorted(half, key=lambda one: -one.value)]


def _feat(play: str, **options: Any) -> moves.Feat:  # noqa: ANN401
    suit, _, card = play.partition(" ")
    return moves.Feat(suit=Suit(suit), card=card or None, **options)


def _letters(flaw: Flaw, view: AnyView, values: Values) -> Choices:
    """The face cards that can be played as their own suit, since the panel names no other."""
    table, hero = _acting(view, values)
    return [
        one
        for one in choices.face_card(flaw, view, values)
        if passes(letters.find_suit, table, hero, flaw, Card(one.id))
    ]


def _trait_or_tool(view: AnyView, values: Values) -> Choices:
    kinds = {"trait": choices.trait, "tool": choices.tool}
    return [
        replace(one, id=f"{kind} {one.id}") for kind, source in kinds.items() for one in source(view, values)
    ]


def _known_terms(table: Red23, fighter: Fighter, values: Values) -> tuple[list[Term], int]:
    """The parts of a check's total that its form has settled, and how many cards will be drawn for it."""
    suit, _, played = values.get("play", "").partition(" ")
    terms, draws = [], 0
    if isinstance(fighter, Mooks):
        terms, draws = [Term(label="Mooks", value=int(values["count"]))], int("trait" in values)
    elif suit:
        attribute = fighter.attributes[Suit(suit)]
        terms = [Term(label=table.settings.attribute(Suit(suit)), value=attribute.current)]
    elif letter := spelled(values["letter"]):
        terms = [Term(label=letter.shown, value=letters.FACE_VALUES[letter.code[0]])]
        draws = 0 if "using" in values else table.settings.favor_draws  # Only a Stunt has that field.
    if card := spelled(played or values.get("card", "")):
        terms.append(Term(label=card.shown, value=table.settings.number(card)))
    used = {values.get(name, "").rpartition(" ")[2] for name in ("trait", "tool", "using", "surge")}
    extras = [stat for stat in stats.extras(fighter) if stat.id in used] if isinstance(fighter, Hero) else []
    terms += [Term(label=stat.name, value=stat.current) for stat in extras if stat.rating]
    return terms, draws + sum(stat.rating is None for stat in extras)


def _would_earn(table: Red23, fighter: Fighter, values: Values) -> bool:
    if "letter" in values:
        return earning.would_earn(table, fighter, "letters")
    targeted = "target" in values
    return (
        checks.is_called_for(table, fighter, values.get("play", "").partition(" ")[0], targeted=targeted)
        or earning.is_montage(table, fighter, targeted=targeted, secret="hidden" in values)
        or earning.would_earn(table, fighter, "feats")
    )


def _forecast(view: AnyView, values: Values) -> Iterator[str]:
    """The total so far, and the odds of each tier, counting every card that the viewer has not seen."""
    table, fighter = _acting(view, values)
    terms, draws = _known_terms(table, fighter, values)
    to_draw = f", plus {counted(draws, 'card')} to draw" if draws else ""
    yield f"{added_up(terms)} = {total(terms)}{to_draw}"

    def tier(turn: DrawCard) -> Tier:
        drawn = sum(table.settings.number(turn()) for _ in range(draws))
        return tier_of(total(terms) + drawn, table.settings, fighter.omega)

    every = packs(table.packs)
    odds = sorted(of_drawing(unseen(table.piles, every, view.sizes), tier, table.settings.number).items())
    if _would_earn(table, fighter, values):
        yield in_words([(f"{one.name} ({counted(one.chips, 'chip')})", chance) for one, chance in odds])
    else:
        yield in_words([(one.name, chance) for one, chance in odds])
        yield "It will earn no chips. More can be earned in the next scene or fight."
    if "target" in values:
        yield "That is before any defence."


def _stunt(using: str, **options: Any) -> moves.Stunt:  # noqa: ANN401
    kind, _, stat = using.partition(" ")
    return moves.Stunt.model_validate(options | {kind: stat})


def _stunt_surges(view: AnyView, values: Values) -> Choices:
    kind, _, stat = values.get("using", "").partition(" ")
    return choices.surge(view, {**values, kind: stat})


def _attackers(view: AnyView, values: Values) -> Choices:
    """As many as can attack in melee, and fewer. Then the greater numbers, which must attack at range."""
    _, group = _acting(view, values)
    most = mooks.most_attackers(group)
    greater = [replace(one, name=f"{one.name}, at range") for one in counts(group.count) if one.value > most]
    return [*counts(most), *greater]


def _range(view: AnyView, values: Values) -> Choices:
    return fixed({"yes": "At range"})(view, values) if int(values.get("count", 1)) <= mooks.MELEE else []


def _attributes(view: AnyView, _values: Values) -> Choices:
    return [Choice(suit.value, view.of(Red23).table.settings.attribute(suit), suit) for suit in Suit]


def _mook_attack(count: str, ranged: str = "", **options: Any) -> moves.MookAttack:  # noqa: ANN401
    return moves.MookAttack(count=int(count), ranged=bool(ranged) or int(count) > mooks.MELEE, **options)


def _assistable(view: AnyView, values: Values) -> Choices:
    table = view.of(Red23).table
    if helper := defence.helper_of(table, view.seat, None):
        table.require_settled(helper)
    return choices.assistable(view, values)


def _sides(view: AnyView, values: Values) -> Choices:
    table = view.of(Red23).table
    helper = defence.helper_of(table, view.seat, None)
    check = defence.find_assisted(table, view.seat, helper, values.get("check"))
    names = {"check": "Help the check", "defence": "Help the defence"}
    return [Choice(side, names[side], side) for side in defence.open_sides(table, view.seat, helper, check)]


def _improvements(view: AnyView, values: Values) -> Choices:
    """What XP can buy with nothing more said. Chips take a number of each colour, in `/xp spend`."""
    return [one for one in choices.affordable(view, values) if one.id not in {*_NAMED_PURCHASES, "chips"}]


def _additions(view: AnyView, values: Values) -> Choices:
    return [one for one in choices.affordable(view, values) if one.id in _NAMED_PURCHASES]


def _reds(view: AnyView, values: Values) -> Choices:
    """How many Reds the target can take, with the fewest first."""
    table, fighter = _acting(view, values)
    victim = table.character(values.get("target"))
    return [
        reds
        for reds in reversed(counts(fighter.chips.red))
        if passes(damage.require_victim, table, fighter, victim, reds.value)
        and passes(damage.find_hit_to_join, table, victim, reds.value)
    ]


def _patients(view: AnyView, values: Values) -> Choices:
    table, healer = _acting(view, values)
    wounded = choices.patient(view, values)
    return [one for one in wounded if passes(chips.require_may_heal, table, healer, table.character(one.id))]


def _gifts(view: AnyView, values: Values) -> Choices:
    """A few chips of one colour. `/chip teamwork` takes any mix."""
    table, giver = _acting(view, values)
    taker = table.character(values["target"]) if "target" in values else None
    gifts = {f"{chip} {count}": Chips.of(chip, count) for chip in Chip for count in range(1, _MOST_GIVEN + 1)}
    return [
        Choice(key, str(gift), gift)
        for key, gift in gifts.items()
        if passes(chips.require_can_give, table, giver, gift)
        and (taker is None or passes(taker.require_room_for, gift, "Give"))
    ]


def _teamwork(gift: str, **options: Any) -> moves.Teamwork:  # noqa: ANN401
    chip, count = gift.split()
    return moves.Teamwork(chips=Chips.of(Chip(chip), int(count)), **options)


def _plot(idea: str, character: str, text: str | None = None) -> moves.PlotPoint:
    return moves.PlotPoint(character=character, text="\n".join(filter(None, [idea, text])))


def _group_sizes(view: AnyView, _values: Values) -> Choices:
    view.table.require_director(view.seat, "add Mooks")
    if len(view.table.characters) >= limits.CHARACTERS:
        return []
    return [Choice(str(count), counted(count, "Mook"), count) for count in range(2, 13)]


_HERO = _actor(checks.require_may_check, Hero)
_HAS_BLUE = _actor(partial(_require_chip, Chip.BLUE))

_COLOUR = Field("colour", "Take chips in", fixed({chip.value: chip.title() for chip in Chip}))
_FAVOR = [
    _HERO,
    _preselected("letter", "Face card", partial(_letters, Flaw.DISGRACE)),
    Field("card", "A card", partial(choices.card_with_letter, Flaw.DISGRACE)),
]

SPENDING_XP = (
    MoveForm(
        "xp",
        "Spend XP",
        moves.SpendXP,
        [actor(choices.own_pc), Field("on", "On", _improvements, required=True)],
    ),
    MoveForm(
        "learn",
        "Buy a Trait or Tool",
        moves.SpendXP,
        [actor(choices.own_pc), Field("on", "Which", _additions, required=True)],
        typed=TypedField("name", "What is it called?"),
    ),
)
_LISTED = (
    MoveForm(
        "feat",
        "Feat",
        _feat,
        [
            _actor(_require_feat, Hero),
            Field("play", "Attribute and card", _plays, required=True),
            Field("trait", "A Trait", choices.trait),
            Field("tool", "A Tool", choices.tool),
            Field("target", "Against", choices.feat_target, many=True),
            Field("surge", "Surge, for a Blue", choices.surge),
            _COLOUR,
            END_TURN,
            HIDDEN,
        ],
        _forecast,
    ),
    MoveForm(
        "mooks",
        "Mook attack",
        _mook_attack,
        [
            _actor(_require_feat, Mooks),
            _preselected("target", "Against", foes(choices.mook_target)),
            _preselected("count", "How many", _attackers),
            Field("card", "A card", choices.mook_card),
            switch("trait", "Their Trait applies"),
            Field("suit", "Kind of attack", _attributes),
            Field("ranged", "At range", _range),
            _COLOUR,
            END_TURN,
        ],
        _forecast,
    ),
    MoveForm(
        "attack",
        "Spend Reds",
        moves.Attack,
        [
            _actor(partial(_require_chip, Chip.RED)),
            _preselected("target", "On", foes(choices.victim)),
            _preselected("count", "How many", _reds),
            Field("called", "Call the shot, for a Blue", choices.called_shot),
            END_TURN,
        ],
    ),
    MoveForm(
        "stunt",
        "Stunt",
        _stunt,
        [
            _HERO,
            _preselected("letter", "Face card", partial(_letters, Flaw.WEAKNESS)),
            _preselected("using", "Trait or Tool", _trait_or_tool),
            Field("card", "A card", partial(choices.card_with_letter, Flaw.WEAKNESS), preselect=True),
            Field("surge", "Surge, for a Blue", _stunt_surges),
            _COLOUR,
            END_TURN,
        ],
        _forecast,
    ),
    MoveForm(
        "favor",
        "Favor",
        moves.Favor,
        [*_FAVOR, _COLOUR, END_TURN],
        _forecast,
        TypedField("contact", "Who does you the Favor?"),
    ),
    MoveForm(
        "contact",
        "Favor from a contact",
        moves.Favor,
        [*_FAVOR, _preselected("contact", "Who", choices.contact), _COLOUR, END_TURN],
        _forecast,
    ),
    MoveForm(
        "prop",
        "Hero Prop",
        moves.Prop,
        [
            _actor(Red23.require_ready, Hero),
            _preselected("letter", "Ace", choices.ace),
        ],
        typed=TypedField("name", "What is it?"),
    ),
    MoveForm(
        "heal",
        "Heal",
        moves.Heal,
        [
            _actor(_require_healer),
            _preselected("target", "Who", _patients),
            _preselected("stat", "What", choices.wound),
            END_TURN,
        ],
    ),
    MoveForm(
        "team",
        "Teamwork",
        _teamwork,
        [
            _HAS_BLUE,
            Field("target", "To", choices.teammate, required=True),
            Field("gift", "Chips", _gifts, required=True),
        ],
    ),
    MoveForm("plot", "Plot point", _plot, [_HAS_BLUE], typed=TypedField("idea", "What changes?")),
    MoveForm(
        "assist",
        "Assist",
        moves.Assist,
        [
            _preselected("check", "Check", _assistable),
            _preselected("side", "Side", _sides),
            Field("card", "A card", choices.assist_card, required=True),
        ],
    ),
    MoveForm("refresh", "Refresh", partial(moves.FinishTurn, refresh=True), [_actor(_require_refresh)]),
    MoveForm(
        "herd",
        "Add Mooks",
        moves.AddMooks,
        [Field("count", "How many", _group_sizes, required=True), OFF_STAGE],
        typed=TypedField("name", "What are they called?"),
    ),
    *SPENDING_XP,
)
FORMS = FormSet(_LISTED, main_count=3)
