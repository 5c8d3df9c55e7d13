"""Playing for someone who is away.

A cover makes the away seat's moves, as that seat. They get its characters and, if its player named them, its
hand. They get none of its other secrets, and none of its authority. The GM may cover for anyone who is away.
"""

from collections.abc import Iterator

from engine.base.errors import RuleError
from engine.base.names import exactly, starting
from engine.base.text import who
from engine.model import events, moves
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.pacing import Cover
from engine.model.places import Place
from engine.model.prompts import PromptKey, Question
from engine.model.table import AnyTable, as_choices


def held_by(table: AnyTable, seat: int) -> list[Cover]:
    """A cover for each seat that this one may play for."""
    held = []
    for owner in table.pacing.away:
        named = table.pacing.covers.get(owner)
        if owner == seat or _plays_npcs(table, owner):
            continue
        if named and named.player == seat:
            held.append(named)
        elif seat == table.gm:
            held.append(Cover(owner=owner, player=seat, hand=False))
    return held


def find(table: AnyTable, seat: int, owner: int | None) -> Cover | None:
    return next((cover for cover in held_by(table, seat) if cover.owner == owner), None)


def meant(table: AnyTable, seat: int, character: str | None = None) -> Cover | None:
    """The cover that a command seems to be for, if any.

    That is the one whose character it names or, with no name, one whom the table awaits and not this seat.
    """
    held = held_by(table, seat)
    if character and held:
        everyone = as_choices(table.characters.values())
        named = exactly(character, everyone) or starting(character, everyone)
        players = [table.player_of(choice.value) for choice in named]
    else:
        players = [one.key.seat for one in table.prompts.open if one.player == seat and not one.optional]
    return None if seat in players else next((cover for cover in held if cover.owner in players), None)


def asked_instead(table: AnyTable, key: PromptKey, question: Question, place: Place) -> int | None:
    """Who is asked an away player's question, if anyone. A secret choice is never a cover's to make."""
    cover = table.pacing.covers.get(key.seat)
    if cover is None or cover.player in table.pacing.away or _plays_npcs(table, key.seat):
        return None
    theirs_to_make = all(allows(answer.move) for answer in question.answers)
    return cover.player if theirs_to_make and table.threads.may_read(cover.player, place) else None


def allows(move: moves.Move) -> bool:
    """Whether a move is play, which a cover can make, and not a player's own affair."""
    return move.belongs_to != "table" and not move.outside_game


def _plays_npcs(table: AnyTable, seat: int) -> bool:
    return seat == table.gm or any(character.npc for character in table.played_by(seat))


def require_may_name(table: AnyTable, owner: int, player: int) -> None:
    if table.require_seated(player) == owner:
        raise RuleError("Name someone else to cover for you.")
    if _plays_npcs(table, owner):
        raise RuleError(
            "A cover would have to read the NPCs' sheets. To hand them over, use /table host. "
            "To stop the timers instead, use /table pause."
        )
    if player in table.pacing.away:
        raise RuleError(f"{who(player)} is away too. Name someone who is here.")


def require_may_take(table: AnyTable, seat: int, owner: int) -> None:
    if table.gm is None or seat != table.gm:
        raise RuleError("Only a GM can cover unasked. A player names their own cover, with /me away.")
    if owner in table.pacing.covers:
        raise RuleError(f"{who(table.pacing.covers[owner].player)} already covers for {who(owner)}.")
    if not find(table, seat, owner):
        raise RuleError(f"{who(owner)} is not away.")


@handler
def take(table: AnyTable, seat: int, move: moves.TakeCover) -> Iterator[Event]:
    require_may_take(table, seat, move.player)
    table.pacing.covers[move.player] = Cover(owner=move.player, player=seat, hand=False)
    yield events.CoverBegan(seat=move.player, cover=seat, hand=False)
