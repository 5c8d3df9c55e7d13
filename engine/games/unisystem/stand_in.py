"""Unisystem's stand-in. It attacks once a turn, with its best weapon, and deals the damage if it wins."""

import re
from collections.abc import Collection, Iterator

from engine.cards.card import Card
from engine.games.unisystem.menus.forms import BLOW, RESIST, TEST, THROW
from engine.games.unisystem.model import fate
from engine.games.unisystem.model.characters import Attribute, Member, Pool, skills
from engine.games.unisystem.model.state import Asked, Unisystem
from engine.games.unisystem.rules import blows, checks, pools
from engine.menus.forms import MoveForm
from engine.model.moves import Move
from engine.model.prompts import TURN
from engine.play.views import AnyView, PromptView
from engine.stand_ins.choosing import StandIn, fill, offered, tap

_WAYS = ("card", "pair", "drama", "flip")
"""What a test can be made with: a card from the hand, two of them, a Drama Point's +10, or a flip alone."""
_HIGH = 7
"""The least that is worth playing from the hand, since a flip averages under 6."""

# A sheet names its skills and weapons freely, so these are told by their words.
_SHOOTING = re.compile(r"gun|pistol|rifle|revolver|firearm|shoot|bow\b|archery", re.IGNORECASE)
_FIGHTING = re.compile(r"brawl|fight|melee|martial|weapon|sword|fencing|kni[fv]e|claw|bite", re.IGNORECASE)
_DODGING = re.compile(r"dodge|parry|acrobat", re.IGNORECASE)


def choose(view: AnyView, prompt: PromptView, attacks: Collection[str]) -> Move | None:
    table = view.of(Unisystem).table
    if prompt.kind == Asked.BOTCH:
        return tap(prompt, *(card.code for card in _low_to_high(view)))
    if prompt.kind in (Asked.JOKER, Asked.THROW):
        return tap(prompt, "take", "bot")
    me = table.characters[prompt.character]
    if prompt.kind == Asked.RESIST:
        return _resist(view, prompt, me)
    if blow := table.blows.get(me.id):
        done = "yes" if table.has_turn(me) and me.id in table.acted else None
        weapon = max(pools.weapons(me), key=lambda one: pools.rating(me, one.value))
        return fill(view, BLOW, test=str(blow.test), weapon=weapon.id, end_turn=done)
    if prompt.kind == TURN and me.id not in table.acted and (attack := _attack(view, me, attacks)):
        return attack
    return tap(prompt, "end")


def _attack(view: AnyView, me: Member, ways: Collection[str]) -> Move | None:
    form = THROW if view.table.is_live else TEST
    if (foe := _target(view, form, me)) is None:
        return None
    weapon = max(me.weapons, key=lambda one: pools.rating(me, one), default=None)
    if weapon and _SHOOTING.search(weapon.name):
        attribute, skill = Attribute.DEXTERITY, _best_skill(me, _SHOOTING)
    else:
        attribute, skill = max(blows.ATTACKING, key=me.attributes.__getitem__), _best_skill(me, _FIGHTING)
    if me.drama == 1 and len(ways) > 1:  # The last Drama Point is kept for defence.
        ways = [one for one in ways if one != "drama"]
    chosen = {"character": me.ref, "attribute": attribute, "skill": skill, "against": foe.ref}
    return fill(view, form, **chosen) if form is THROW else _test(view, form, me, ways, chosen)


def _target(view: AnyView, form: MoveForm, me: Member) -> Member | None:
    """The foe with the fewest attacks to answer.

    Among equals, heroes take the last to arrive, which leaves a boss for the end. NPCs take each in turn.
    """
    table = view.of(Unisystem).table
    within_reach = (table.character(one.id) for one in offered(view, form, "against", character=me.ref))
    foes = [one for one in within_reach if one.npc != me.npc]
    if foes and me.npc and table.rounds:
        cut = (table.rounds.blocks_begun + 1) % len(foes)
        foes = foes[cut:] + foes[:cut]
    attacked = [test.awaited for test in table.tests.values()] + [
        one.opponent for one in table.bouts.values()
    ]
    return min(reversed(foes), key=lambda one: attacked.count(one.id), default=None)


def _resist(view: AnyView, prompt: PromptView, me: Member) -> Move | None:
    """Dodge an attack, and meet any other test with its own Attribute. Spend nothing until badly hurt."""
    attribute = view.of(Unisystem).table.tests[prompt.subject].attribute
    if attribute is None and prompt.answers:
        return tap(prompt, "flip")
    dodge = _best_skill(me, _DODGING) if attribute in blows.ATTACKING else None
    chosen = {"test": str(prompt.subject), "attribute": Attribute.DEXTERITY if dodge else attribute}
    is_hurt = 2 * me.current(Pool.LIFE) <= me.full(Pool.LIFE)
    return _test(view, RESIST, me, ("card", "drama") if is_hurt else (), chosen | {"skill": dodge})


def _test(
    view: AnyView, form: MoveForm, me: Member, ways: Collection[str], chosen: dict[str, str | None]
) -> Move | None:
    moves = (fill(view, form, **chosen, **cards) for cards in _cards(view, me, ways))
    return next(filter(None, moves), None)


def _cards(view: AnyView, me: Member, ways: Collection[str]) -> Iterator[dict[str, str]]:
    """What to make a test with, best first. Given only one way, it takes that whatever it is worth."""
    hand, regardless = _low_to_high(view), len(ways) == 1
    if "card" in ways and hand and (regardless or _worth(view, hand[-1]) >= _HIGH):
        yield {"card": hand[-1].code}
    if "pair" in ways and len(pair := hand[-2:]) == 2:
        is_high = sum(_worth(view, card) for card in pair) >= _HIGH
        if regardless or (is_high and not checks.danger(view.table, me, pair)):
            yield {"card": pair[1].code, "second": pair[0].code}
    # Heroic play has no flips, so there the lowest card goes instead.
    for card in (checks.FLIP, *(one.code for one in hand[:1])):
        if "drama" in ways:
            yield {"card": card, "drama": "plus"}
        yield {"card": card}


def _low_to_high(view: AnyView) -> list[Card]:
    return sorted(view.hand, key=lambda card: _worth(view, card))


def _worth(view: AnyView, card: Card) -> int:
    """What a card can be counted on for. A Joker is a gamble, except in heroic play."""
    if card.is_joker:
        return _HIGH if view.table.settings.style == "heroic" else 0
    return fate.FACE if card.is_face else fate.at_most(view.table.settings, card)


def _best_skill(me: Member, words: re.Pattern[str]) -> str | None:
    fitting = [one for one in skills(me) if words.search(one.name)]
    return max(fitting, key=lambda one: one.value.value).id if fitting else None


STAND_IN = StandIn(choose, attacks=_WAYS)
