"""Words and faces: narrating, amending earlier narration, and portraits."""

from collections.abc import Iterator

from engine.base import limits
from engine.base.errors import RuleError
from engine.base.text import clean_name, spelling, who
from engine.model import events, moves
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.places import NO_THREAD
from engine.model.table import AnyTable, Character
from engine.rules.characters import require_not_a_player


def speaker(table: AnyTable, seat: int, typed: str | None, *, in_secret: bool) -> Character | None:
    """The character that a seat speaks as, if any. One who is off stage can speak only in secret."""
    if not typed:
        return None
    named: Character | None = table.known(seat, typed) if table.off_stage and table.directs(seat) else None
    if named is None or named.id in table.characters:
        named = table.own(seat, typed)
    elif not in_secret:
        raise RuleError(
            f"{named.name} is off stage, and can speak only in a whisper or a private thread. "
            "/character enter brings them on."
        )
    return named


def usual_speaker(table: AnyTable, seat: int) -> Character | None:
    """A player with one PC speaks as them. The GM, and anyone else, narrates."""
    own: list[Character] = [one for one in table.party if one.seat == seat]
    return own[0] if len(own) == 1 and seat != table.gm else None


def voice(table: AnyTable, seat: int, move: moves.Say, *, in_secret: bool) -> Character | str | None:
    """Who says this: a character, the name of a walk-on, or nobody but the player."""
    if move.name is None:
        return speaker(table, seat, move.character, in_secret=in_secret) or usual_speaker(table, seat)
    if move.character:
        raise RuleError("Give character or name, but not both. The name option is for someone with no sheet.")
    name = clean_name(move.name, listed=False)
    namesake = next((one for one in table.known_to(seat) if spelling(one.name) == spelling(name)), None)
    return speaker(table, seat, namesake.ref, in_secret=in_secret) if namesake else name


@handler
def say(table: AnyTable, seat: int, move: moves.Say) -> Iterator[Event]:
    in_secret = table.threads.is_secret(table.here)
    speaking = voice(table, seat, move, in_secret=in_secret)
    if not (move.text or move.handout):
        raise RuleError("There is nothing to post. Put what you want to say in text.")
    if isinstance(speaking, str):
        _remember(table, speaking, table.here.thread if in_secret else NO_THREAD)
    name = speaking.name if isinstance(speaking, Character) else speaking
    yield events.Spoke(speaker=name or who(table.person_in(seat)), handout=move.handout)


def _remember(table: AnyTable, walk_on: str, thread: int) -> None:
    others = (name for name in table.walk_ons.get(thread, []) if spelling(name) != spelling(walk_on))
    table.walk_ons[thread] = [walk_on, *others][: limits.LIST]


@handler
def amend(table: AnyTable, seat: int, move: moves.Amend) -> Iterator[Event]:
    if (
        table.threads.is_secret(table.here)
        and move.place.is_hidden
        and move.place.thread != table.here.thread
    ):
        raise RuleError(
            f"Move {move.move} was told to others than those in this thread. Amend it in the table's channel."
        )
    yield events.Amended(place=move.place, seat=seat, move=move.move, drops_handout=move.drops_handout)


def portrayed(table: AnyTable, seat: int, typed: str | None) -> Character:
    """Find a character whose portrait this seat may change: its own or, for the host, any PC."""
    character: Character = table.known(seat, typed) if typed else table.acting(seat, None)
    require_not_a_player(character)
    if character.npc:
        table.require_director(seat, "give an NPC a portrait")
    elif character.seat != seat:
        table.require_host(seat, "change the portrait of another player's character")
    return character


@handler
def set_portrait(table: AnyTable, seat: int, move: moves.SetPortrait) -> Iterator[Event]:
    """A change to someone else's is said in the channel."""
    character = portrayed(table, seat, move.character)
    yield events.PortraitSet(
        audience=(seat,) if table.player_of(character) == seat else None,
        seat=seat,
        character=character.id,
        name=character.name,
        portrait=move.portrait,
    )
