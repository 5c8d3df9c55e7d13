"""Adding, changing, showing, handing over and retiring characters."""

from collections.abc import Iterable, Iterator, Mapping

from engine.base import limits
from engine.base.errors import InvalidError, RuleError
from engine.base.names import Choice, pick
from engine.base.text import listing, possessive, spelling, who
from engine.model import events, moves, sheets
from engine.model.dispatch import handler
from engine.model.events import Event, Pregen
from engine.model.registry import game_of
from engine.model.table import NOBODY, AnyTable, Character, Proposal
from engine.model.telling import told
from engine.rules import approvals, turns


def read_sheet(table: AnyTable, text: str, *, old: Character | None, budgeted: bool) -> Character:
    character: Character = game_of(table).sheets.read(text, table.settings, old=old, budgeted=budgeted)
    return character


def write_sheet(table: AnyTable, character: Character) -> str:
    """The sheet as any table of this game can read it back."""
    return game_of(table).sheets.write(character)


def show_sheet(table: AnyTable, character: Character) -> str:
    """The sheet with this table's own names for its keys."""
    names = game_of(table).sheets.key_names(table)
    values = sheets.values_of(write_sheet(table, character))
    return sheets.write({names.get(key, key): value for key, value in values.items()})


class OvertakenError(RuleError):
    """An edit that play has overtaken. `sheet` is what its player should start again from."""

    def __init__(self, message: str, sheet: str) -> None:
        super().__init__(message)
        self.sheet = sheet


@handler
def add(table: AnyTable, seat: int, move: moves.AddCharacter) -> Iterator[Event]:
    npc = move.npc or move.off_stage
    require_may_add(table, seat, npc=npc, veteran=move.veteran)
    character = read_sheet(table, move.sheet, old=None, budgeted=not (npc or move.veteran))
    character.npc, character.seat = npc, NOBODY if npc else seat
    if move.off_stage:
        yield from prepare(table, character)
        return
    returning = spelling(character.name) in map(spelling, table.retired)  # They might come back healed.
    ready_made = move.sheet in {pregen.sheet for pregen in game_of(table).sheets.pregens(table)}
    unchecked = returning or (game_of(table).sheets.has_earned(character) and not ready_made)
    if unchecked and approvals.applies(table, seat, character):
        table.require_free_name(character.name)
        changes = sheets.differences("", write_sheet(table, character))
        proposal = Proposal(seat=seat, character=NOBODY, name=character.name, changes=changes)
        yield from approvals.propose(table, proposal)
    else:
        yield from _admit(table, seat, character, veteran=move.veteran)


def prepare(table: AnyTable, character: Character) -> Iterator[Event]:
    """Add an NPC off stage."""
    table.admit(character, off_stage=True)
    yield events.Prepared(place=table.backstage, name=character.name, character=character.id)
    if character.has_sheet:
        yield events.SheetShown(audience=(table.director,), sheet=show_sheet(table, character))


def _backstage_if_off(table: AnyTable, character: Character, happened: Iterable[Event]) -> Iterable[Event]:
    """Keep what is done to a character from the players, if they do not know of that character."""
    return told(table, table.backstage, happened) if character.id in table.off_stage else happened


def _admit(table: AnyTable, seat: int, character: Character, *, veteran: bool) -> Iterator[Event]:
    budgeted = not (character.npc or veteran)
    table.admit(character)
    party = tuple(one.name for one in table.played_by(seat) if one.is_pc)
    yield events.CharacterAdded(
        name=character.name,
        seat=seat,
        npc=character.npc,
        veteran=veteran,
        party=party,
        in_session=table.running,
    )
    yield events.SheetShown(
        audience=_readers(table, character),
        sheet=show_sheet(table, character),
        notes=tuple(game_of(table).sheets.notes(character, budgeted=budgeted)),
        introduced=not character.npc,
    )
    yield from turns.enter(table, character)


def require_may_add(table: AnyTable, seat: int, *, npc: bool, veteran: bool) -> None:
    if npc and not game_of(table).has_gm:
        raise RuleError(
            f"{game_of(table).title} has no NPCs: anyone may play a villain. Leave out the npc option."
        )
    if npc:
        table.require_director(seat, "add an NPC")
    if veteran:
        table.require_host(seat, "admit a veteran")


def free_pregens(table: AnyTable, seat: int) -> list[Pregen]:
    """The ready-made characters that are not in play, as far as this seat knows."""
    taken = {spelling(character.name) for character in table.known_to(seat)}
    return [pregen for pregen in game_of(table).sheets.pregens(table) if spelling(pregen.name) not in taken]


def require_may_take(table: AnyTable, seat: int, pregen: Pregen, *, npc: bool | None) -> None:
    """Refuse unless this seat may take the pregen. `npc` is the command's option, or None if left out."""
    free = free_pregens(table, seat)
    if pregen not in free:
        others = listing((one.name for one in free if one.npc == pregen.npc), "or")
        instead = f"Take {others}." if others else "Use /character create."
        raise RuleError(f"{pregen.name} is already in play. {instead}")
    if pregen.npc and npc is False:
        raise RuleError(f"{pregen.name} is ready-made as an NPC. Leave out the npc option, or pick a hero.")
    require_may_add(table, seat, npc=pregen.npc or bool(npc), veteran=False)
    table.require_room_for_character()


@handler
def take_pregen(table: AnyTable, seat: int, move: moves.TakePregen) -> Iterator[Event]:
    npc = move.off_stage or move.npc
    if move.name:
        choices = [Choice(one.id, one.name, one, one.pitch) for one in game_of(table).sheets.pregens(table)]
        pregen = pick(move.name, choices, "a ready-made character")
    elif fitting := [pregen for pregen in free_pregens(table, seat) if pregen.npc == bool(npc)]:
        pregen = fitting[0]
    else:
        raise RuleError("Every ready-made character of that kind is in play. Use /character create.")
    require_may_take(table, seat, pregen, npc=npc)
    adding = moves.AddCharacter(sheet=pregen.sheet, npc=pregen.npc or bool(npc), off_stage=move.off_stage)
    yield from add(table, seat, adding)


def with_sheet(table: AnyTable, seat: int, typed: str | None) -> Character:
    """Find a character whose sheet this seat may read."""
    mine = [character for character in table.played_by(seat) if character.has_sheet]
    character: Character = table.known(seat, typed) if typed else table.acting(seat, None, mine)
    require_not_a_player(character)
    if not character.has_sheet:
        raise RuleError(f"{character.name} has no sheet. /table status shows all there is to know.")
    if character.npc and not table.directs(seat):
        raise RuleError(f"{character.name} is an NPC, whose sheet is {table.director_title}'s to show.")
    return character


def editable(table: AnyTable, seat: int, typed: str | None) -> Character:
    """Find a character whose sheet this seat may change."""
    character = with_sheet(table, seat, typed)
    _require_may_change(table, seat, character, "edit")
    return character


@handler
def edit(table: AnyTable, seat: int, move: moves.EditCharacter) -> Iterator[Event]:
    old = editable(table, seat, move.character)
    require_may_add(table, seat, npc=False, veteran=move.veteran)
    before = write_sheet(table, old)
    overtaken = move.based_on not in {None, sheets.fingerprint(before)}
    text = _brought_up_to_date(table, old, move) if overtaken else move.sheet
    new = _reread(table, old, text, budgeted=not (old.npc or move.veteran))
    changes = sheets.differences(before, write_sheet(table, new))
    if not changes:
        raise RuleError(f"That is {old.name}'s sheet as it stands, so there is nothing to change.")
    if approvals.applies(table, seat, new) and not _only_reworded(table, old, new):
        proposal = Proposal(seat=seat, character=old.id, name=old.name, changes=changes)
        yield from approvals.propose(table, proposal)
        return
    table.holder_of(old)[old.id] = new
    if old.npc and old.name != new.name:
        said: Event = events.Unmasked(was=old.name, name=new.name)
    else:
        said = events.SheetEdited(name=old.name, seat=seat)
    yield from _backstage_if_off(table, old, [said])
    if old.npc:
        yield events.SecretOptions()
    yield events.SheetChanges(
        audience=_readers(table, new),
        changes=changes,
        notes=tuple(game_of(table).sheets.notes(new, budgeted=False)),
    )


def _brought_up_to_date(table: AnyTable, old: Character, move: moves.EditCharacter) -> str:
    """The sheet as play has left it, with only the lines that this edit changed."""
    current = write_sheet(table, old)
    if move.started_from is None:
        raise OvertakenError(
            f"Play changed {old.name} while you were typing, so that was not saved.", current
        )
    start = read_sheet(table, move.started_from, old=old, budgeted=False)
    typed = write_sheet(table, read_sheet(table, move.sheet, old=start, budgeted=False))
    played = {key: now for key, _, now in sheets.differences(move.started_from, current)}
    edited = {key: now for key, _, now in sheets.differences(move.started_from, typed)}
    merged = sheets.write(sheets.values_of(current) | _as_values(edited | played))
    if both := [f"{key} to {now}" for key, now in played.items() if edited.get(key, now) != now]:
        raise OvertakenError(
            f"While you were typing, play changed {possessive(old.name)} {listing(both)}. "
            "You changed that too, so nothing was saved. Fix it shows the sheet as it is now, "
            "with your other changes.",
            merged,
        )
    return merged


def _as_values(changed: Mapping[str, str]) -> dict[str, str]:
    return {key: "" if now == sheets.NONE else now for key, now in changed.items()}


def _only_reworded(table: AnyTable, old: Character, new: Character) -> bool:
    if own_test := game_of(table).sheets.only_reworded:
        return own_test(old, new)
    changes = sheets.differences(write_sheet(table, old), write_sheet(table, new))
    return all(key in {"Name", "Notes"} for key, _, _ in changes)


def revise(table: AnyTable, old: Character, values: Mapping[str, str]) -> None:
    """Change some lines of a sheet, with no budget."""
    lines = {**sheets.values_of(write_sheet(table, old)), **values}
    new = _reread(table, old, sheets.write(lines), budgeted=False)
    if strays := sheets.values_of(write_sheet(table, new)).keys() - lines.keys():
        raise InvalidError(f"That would also set {listing(sorted(strays))}. Give one value at a time.")
    table.holder_of(old)[old.id] = new


def _reread(table: AnyTable, old: Character, sheet: str, *, budgeted: bool) -> Character:
    """Make the character that an edited sheet describes, to take the place of `old`."""
    new = read_sheet(table, sheet, old=old, budgeted=budgeted)
    table.require_free_name(new.name, keeper=old.id)
    new.take_over_from(old)
    return new


@handler
def judge(table: AnyTable, _seat: int, move: moves.Judge) -> Iterator[Event]:
    """Approve or decline a proposal.

    Only its own lines change, so what play has done to the others is kept.
    """
    proposal = table.proposals.pop(move.proposal)
    yield events.Continues(move=move.proposal)
    yield events.Judged(name=proposal.name, seat=proposal.seat, approved=move.approve)
    if not move.approve:
        return
    values = _as_values({key: new for key, _, new in proposal.changes})
    if not proposal.character:
        character = read_sheet(table, sheets.write(values), old=None, budgeted=False)
        character.seat = proposal.seat
        yield from _admit(table, proposal.seat, character, veteran=False)
        return
    old = table.characters[proposal.character]
    current = sheets.values_of(write_sheet(table, old))
    if moved := [key for key, was, _ in proposal.changes if current.get(key, sheets.NONE) != was]:
        raise RuleError(
            f"Play has changed {old.name}'s {listing(moved)} since that was asked, and that would be lost. "
            "Decline, and have them ask again, or use /table adjust."
        )
    revise(table, old, values)
    yield events.SheetChanges(changes=proposal.changes, notes=())


@handler
def show(table: AnyTable, seat: int, move: moves.ShowCharacter) -> Iterator[Event]:
    character = with_sheet(table, seat, move.character)
    require_on_stage(table, character)
    values = sheets.values_of(show_sheet(table, character))
    # GMs keep secrets on an NPC's Notes line. It is shown only where a sheet has nothing else.
    withheld = character.npc and values.keys() > {"Name", "Notes"} and values.pop("Notes")
    notes = tuple(game_of(table).sheets.notes(character, budgeted=False))
    yield events.SheetShown(sheet=sheets.write(values), notes=notes, reveals=_secret_of(character))
    if withheld:
        yield events.NotesWithheld(audience=(seat,))


def require_on_stage(table: AnyTable, character: Character) -> None:
    if character.id in table.off_stage:
        raise RuleError(f"{character.name} is off stage. Bring them on first, with /character enter.")


@handler
def assign(table: AnyTable, seat: int, move: moves.AssignCharacter) -> Iterator[Event]:
    character = editable(table, seat, move.character)
    require_on_stage(table, character)
    if table.require_seated(move.player) == character.seat:
        raise RuleError(f"{who(move.player)} already plays {character.name}.")
    game_of(table).require_movable(table, character)
    yield events.Assigned(
        name=character.name, was_npc=character.npc, seat=move.player, reveals=_secret_of(character)
    )
    if character.seat in table.vacant and (export := game_of(table).export):
        yield from export.inherit(table, character.seat, move.player)
    character.npc, character.seat = False, move.player


def retirable(table: AnyTable, seat: int, typed: str | None) -> Character:
    """Find a character whom this seat has the right to retire."""
    character: Character = table.known(seat, typed)
    require_not_a_player(character)
    _require_may_change(table, seat, character, "retire")
    return character


def require_not_a_player(character: Character) -> None:
    if not (character.is_pc or character.npc):
        raise RuleError(f"{character.name} is a player who has no character. /character pregen makes one.")


@handler
def retire(table: AnyTable, seat: int, move: moves.RetireCharacter) -> Iterator[Event]:
    character = retirable(table, seat, move.character)
    game_of(table).require_movable(table, character)
    yield from _backstage_if_off(table, character, [events.Retired(name=character.name)])
    table.dismiss(character)
    if table.session and not character.npc:
        table.retired = [*table.retired, character.name][-limits.CHARACTERS :]
    if character.has_sheet:
        sheet = write_sheet(table, character)
        yield events.SheetReturned(audience=_readers(table, character), name=character.name, sheet=sheet)


def _secret_of(character: Character) -> str:
    """What showing this character's sheet reveals, for `Event.reveals`."""
    return f"{character.name}'s sheet" if character.npc else ""


def _require_may_change(table: AnyTable, seat: int, character: Character, doing: str) -> None:
    """Refuse unless this seat may change a character: its player may, and so may the host, for a PC."""
    if seat != table.player_of(character) and (character.npc or seat != table.host):
        allowed = who(table.player_of(character)) + ("" if character.npc else " or the host")
        raise RuleError(f"Only {allowed} can {doing} {character.name}.")


def _readers(table: AnyTable, character: Character) -> tuple[int, ...] | None:
    """Who may read this character's sheet, for `Event.audience`."""
    return (table.director,) if character.npc else None
