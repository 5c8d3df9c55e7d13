"""A simple player of Fantasy Core, for heroes and opponents alike."""

from collections import Counter
from collections.abc import Collection, Iterator

from engine.games.fantasy.menus.forms import FORMS
from engine.games.fantasy.model import draws
from engine.games.fantasy.model.characters import Being, Calling, Stat
from engine.games.fantasy.model.state import Asked, Fantasy, Grade, Mode
from engine.games.fantasy.rules import combat
from engine.model.moves import Move
from engine.model.prompts import TURN
from engine.play.views import AnyView, PromptView
from engine.stand_ins.choosing import StandIn, fill, offered, tap

_FORMS = {form.key: form for form in FORMS.listed}
_HARD_TO_BEAT = {"K", "A"}


def choose(view: AnyView, prompt: PromptView, attacks: Collection[str]) -> Move | None:
    table = view.of(Fantasy).table
    if prompt.kind == Asked.FATE:
        return tap(prompt, "draw" if _worth_a_fate(table, table.characters[prompt.character]) else "keep")
    if prompt.kind != TURN:
        return tap(prompt, "try", "allow", "fill")  # It disarms traps, allows rests, and raises stats.
    if table.trials or table.clashes:
        return None  # Who is left to fight depends on how that Draw ends.
    me = table.characters[prompt.character]
    return next(filter(None, _ideas(view, me, attacks)), tap(prompt, "end"))


def _worth_a_fate(table: Fantasy, me: Being) -> bool:
    """Fate is not wasted on a King or an ace, except by someone whom the next blow would fell."""
    clash = next((one for one in table.clashes.values() if me.id in one.cards), None)
    if clash is None or me.has(Stat.HEART) + me.has(Stat.ARMOR) <= table.settings.damage:
        return True
    ahead = [cards for cards in combat.rivals(clash, me) if draws.beats(cards, clash.cards[me.id])]
    return any(draws.best(cards).rank not in _HARD_TO_BEAT for cards in ahead)


def _ideas(view: AnyView, me: Being, attacks: Collection[str]) -> Iterator[Move | None]:
    """Attacks, with the most promising first. Each is None if the panel would not allow it."""

    def attempt(form: str, **options: str) -> Move | None:
        return fill(view, _FORMS[form], character=me.ref, end_turn="yes", **options)

    table, foes = view.of(Fantasy).table, _foes(view, me)
    if not foes:
        return
    # Whoever has more than one Draw is likely to win, and so takes on two at once.
    mighty = me.calling is Calling.FIGHTER or me.draws > 1
    target = ",".join(one.ref for one in foes[: 2 if mighty else 1])
    if "turn" in attacks and any(one.npc != me.npc for one in combat.turnable(table, me)):
        yield attempt("turn")
    if "spell" in attacks:
        spells = [one.id for one in offered(view, _FORMS["cast"], "spell", character=me.ref)]
        for spell in reversed([one for one in spells if one.startswith(Grade.LETHAL)]):
            if "/1/" in spell:
                yield attempt("cast", spell=spell, one=foes[0].ref)
            elif len(foes) > 2:
                yield attempt("cast", spell=spell, several=",".join(one.ref for one in foes))
    if "sniping" in attacks and (me.calling is Calling.THIEF or Mode.MELEE not in attacks):
        yield attempt("fight", target=target, mode=Mode.SNIPING)
    if "stunt" in attacks and (me.calling is Calling.THIEF or Mode.MELEE not in attacks):
        yield attempt("stunt", target=target, hinder="yes" if _worth_hindering(table, foes[0]) else "")
    shoots = "ranged" in attacks and (me.calling is Calling.WIZARD or Mode.MELEE not in attacks)
    yield attempt("fight", target=target, mode=Mode.RANGED if shoots else Mode.MELEE)


def _worth_hindering(table: Fantasy, foe: Being) -> bool:
    """A Disadvantage is worth more than a blow when many will get the good of it."""
    sides = Counter(
        one.npc for one in table.characters.values() if table.rounds_of(one) and table.can_act(one)
    )
    return not foe.disadvantaged and sides[not foe.npc] > 2 * sides[foe.npc]


def _foes(view: AnyView, me: Being) -> list[Being]:
    """Those who can be attacked and have not fled, with the least beset first and a leader last."""
    table = view.of(Fantasy).table
    found = [table.character(one.id) for one in offered(view, _FORMS["fight"], "target", character=me.ref)]
    return sorted(
        (one for one in found if not one.turned),
        key=lambda one: (sum(one.id in pair for pair in table.met), -one.id),
    )


STAND_IN = StandIn(choose, attacks=("melee", "ranged", "sniping", "stunt", "spell", "turn"))
