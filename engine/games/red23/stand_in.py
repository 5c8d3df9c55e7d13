"""red23's stand-in. On a turn it plays its face cards, makes a Feat, and spends the Reds that they earn.

It takes every chip in Red. Heroes who take Whites when they are hurt can block for ever, and never win.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial

from engine.base.errors import passes
from engine.cards.card import Card
from engine.games.red23.menus.forms import FORMS
from engine.games.red23.model.characters import Chip, Fighter, Mooks
from engine.games.red23.model.state import PromptKind, Red23
from engine.model.moves import Move
from engine.model.prompts import TURN
from engine.play.views import AnyView, PromptView
from engine.stand_ins.choosing import StandIn, fill, offered, tap

_FORMS = {form.key: form for form in FORMS.listed}
# A first Favor needs a typed name. Later ones pick that contact from the sheet.
_FORMS["favor"] = replace(_FORMS["favor"], build=partial(_FORMS["favor"].build, contact="An old friend"))

_BEFORE_A_TURN = (PromptKind.DAMAGE, PromptKind.COMPLICATION, PromptKind.TAKE)
_FEW_CARDS = 3
"""With no more cards than this, a hero buys a Refresh."""


def choose(view: AnyView, prompt: PromptView, attacks: Collection[str]) -> Move | None:
    if prompt.kind == PromptKind.REMAINDER:
        return tap(prompt, "spread")
    if prompt.kind != TURN:
        return tap(prompt)  # The best defence, the biggest block, Red chips, or first place in the round.
    for owed in view.my_prompts:
        if owed.character == prompt.character and owed.kind in _BEFORE_A_TURN:
            return tap(owed)
    table = view.of(Red23).table
    turn = _Turn(view, table, table.characters[prompt.character])
    if not passes(table.require_settled, turn.me):
        return None  # An attacker has yet to place a called shot.
    ending = "refresh" if len(view.hand) <= _FEW_CARDS else "end"
    return turn.revive() or turn.fight(attacks, then_end=ending == "end") or tap(prompt, ending, "end")


@dataclass(frozen=True)
class _Turn:
    """What a character might do on their turn. Each method gives None if its move is not possible."""

    view: AnyView
    table: Red23
    me: Fighter

    def revive(self) -> Move | None:
        fallen = (one for one in self.table.party if one.down and self.table.rounds_of(one))
        friend = next(fallen, None)
        return self._fill("heal", target=friend.ref) if friend and not self.me.npc else None

    def fight(self, attacks: Collection[str], *, then_end: bool) -> Move | None:
        if (foe := self._foe()) is None:
            return None
        if isinstance(self.me, Mooks):
            return self._swarm(foe) or self._spend_reds(foe, then_end=True)
        favor = "contact" if self.me.contacts else "favor"
        return (
            (self._play_face_card("stunt") if "Stunt" in attacks else None)
            or (self._play_face_card(favor) if "Favor" in attacks else None)
            or (self._feat(foe) if "Feat" in attacks else None)
            or self._spend_reds(foe, then_end=then_end or self.me.npc)
        )

    def _foe(self) -> Fighter | None:
        """Heroes clear the Mooks and then gang up. NPCs go for the sturdiest, so nobody is out early."""
        foes = [self.table.character(one) for one in self._offered("attack", "target")]
        foes = [one for one in foes if self.table.rounds_of(one) and (one.masked or self._stamina(one) > 0)]
        if self.me.npc:
            return max(foes, key=self._stamina, default=None)
        return min(foes, key=lambda one: not isinstance(one, Mooks), default=None)

    def _stamina(self, one: Fighter) -> int:
        """How many more Reds would put someone down. It is no guide to a villain whose sheet is masked."""
        points = one.count if isinstance(one, Mooks) else sum(at.current for at in one.attributes.values())
        waiting = sum(hit.reds for hit in self.table.hits.values() if hit.victim == one.id)
        return points + one.chips.white - waiting

    def _play_face_card(self, form: str) -> Move | None:
        if (letter := self._first(form, "letter")) is None:
            return None
        card = self._best_card(self._offered(form, "card", letter=letter))
        return self._fill(form, letter=letter, card=card, colour=Chip.RED)

    def _feat(self, foe: Fighter) -> Move | None:
        parts = {field: self._first("feat", field) for field in ("play", "trait", "tool")}
        if self.me.npc:  # Heroes keep their Blues to Refresh, which NPCs do for free.
            parts["surge"] = self._first("feat", "surge", **{key: one for key, one in parts.items() if one})
        return self._fill("feat", **parts, target=foe.ref, colour=Chip.RED)

    def _swarm(self, foe: Fighter) -> Move | None:
        card = self._best_card(self._offered("mooks", "card"))
        return self._fill("mooks", target=foe.ref, card=card, trait="yes", colour=Chip.RED)

    def _spend_reds(self, foe: Fighter, *, then_end: bool) -> Move | None:
        counts = [int(one) for one in self._offered("attack", "count", target=foe.ref)]
        reds = max((one for one in counts if foe.masked or one <= self._stamina(foe)), default=0)
        end_turn = "yes" if then_end and reds == self.me.chips.red else None
        return self._fill("attack", target=foe.ref, count=str(reds), end_turn=end_turn)

    def _best_card(self, codes: list[str]) -> str | None:
        """The highest, but a face card only if there is no other: it is worth a Stunt of its own."""
        number = self.table.settings.number
        return max(codes, key=lambda code: (not Card(code).is_face, number(Card(code))), default=None)

    def _offered(self, form: str, field: str, **chosen: str) -> list[str]:
        return [one.id for one in offered(self.view, _FORMS[form], field, character=self.me.ref, **chosen)]

    def _first(self, form: str, field: str, **chosen: str) -> str | None:
        return next(iter(self._offered(form, field, **chosen)), None)

    def _fill(self, form: str, **wanted: str | None) -> Move | None:
        return fill(self.view, _FORMS[form], character=self.me.ref, **wanted)


STAND_IN = StandIn(choose, attacks=("Feat", "Stunt", "Favor"))
