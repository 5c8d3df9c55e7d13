"""C22's stand-in: it walks up to a foe, and attacks with both of its cards.

It casts no spells, since what a spell does is for the Dealer to say.
"""

from collections.abc import Collection

from engine.games.c22.menus import forms
from engine.games.c22.model.characters import Adventurer
from engine.games.c22.model.state import C22, Use
from engine.games.c22.rules import grid, readings
from engine.model.moves import Move
from engine.model.prompts import TURN
from engine.play.views import AnyView, PromptView, View
from engine.stand_ins.choosing import StandIn, fill, offered, tap

PRACTICE_SPELL = 10
"""How much a spell harms or heals in a practice game, where the stand-in is the Dealer."""


def choose(view: AnyView, prompt: PromptView, attacks: Collection[str]) -> Move | None:
    if prompt.kind != TURN:
        return tap(prompt)  # The best use of face cards comes first, as does leaving a deck as it is.
    view = view.of(C22)
    me = view.table.characters[prompt.character]
    if me.id not in view.table.turns or me.id in view.table.attempts:
        return None  # Other NPCs hold the Dealer's cards, or its face cards must be settled first.
    return _rule_on_spell(view) or _fight(view, me, attacks) or tap(prompt, "end")


def _rule_on_spell(view: View[C22]) -> Move | None:
    """A practice game has no other Dealer. A spell heals a hero at whom it is aimed, or else harms a foe."""
    table = view.table
    if not (table.practice and view.seat == table.gm and table.spells):
        return None
    target = table.characters.get(next(iter(table.spells.values())).target or 0)
    form = forms.HEAL if target and not target.npc else forms.HARM
    return fill(view, form, character=target.ref if target else None, amount=str(PRACTICE_SPELL))


def _fight(view: View[C22], me: Adventurer, attacks: Collection[str]) -> Move | None:
    table = view.table
    foes: list[Adventurer] = [one.value for one in offered(view, forms.WEAPON, "target", character=me.ref)]
    if not foes or not table.turns[me.id].unspent:
        return None
    if near := [foe for foe in foes if not grid.beyond_reach(table, me, foe)]:
        return _attack(view, me, _pick_target(me, near), attacks)
    nearest = foes[0]
    if table.turns[me.id].moves:
        return _approach(view, me, nearest)
    # One who cannot get any closer attacks from afar, or else the fight might never end.
    return _approach(view, me, nearest) or _attack(view, me, nearest, attacks)


def _pick_target(me: Adventurer, foes: list[Adventurer]) -> Adventurer:
    """Heroes gang up on the latest arrival, and so leave a boss for last.

    An NPC takes on whoever has most Health, so that no player is put out of the fight early.
    """
    return max(foes, key=lambda foe: foe.health.current if me.npc else foe.id)


def _approach(view: View[C22], me: Adventurer, foe: Adventurer) -> Move | None:
    """A move to the hex nearest a foe, if that is any closer."""
    here, there = view.table.places[me.id], view.table.places[foe.id]
    hexes = [one.value for one in offered(view, forms.MOVE, "to", character=me.ref)]
    best = min([here, *hexes], key=there.distance)
    return None if best == here else fill(view, forms.MOVE, character=me.ref, to=str(best))


def _attack(view: View[C22], me: Adventurer, foe: Adventurer, attacks: Collection[str]) -> Move | None:
    """Play the higher card: for the best maneuver if it gives the stronger form, or else for a weapon."""
    card = offered(view, forms.WEAPON, "card", character=me.ref)[0]
    is_last = len(view.table.turns[me.id].unspent) == 1
    chosen = {"character": me.ref, "card": card.id, "target": foe.ref, "end_turn": "yes" if is_last else None}
    maneuvers = offered(view, forms.MANEUVER, "skill", character=me.ref) if Use.MANEUVER in attacks else []
    is_stronger = maneuvers and maneuvers[0].value.suit in readings.suits_of(card.value)
    form = forms.WEAPON if Use.WEAPON in attacks and not is_stronger else forms.MANEUVER
    return fill(view, form, **chosen)


STAND_IN = StandIn(choose, attacks=(Use.WEAPON.value, Use.MANEUVER.value))
