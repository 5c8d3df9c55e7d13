"""Exporting and importing a table. The file holds what lasts between sessions: no hands, seed or people."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, Field, ValidationError

from engine import play
from engine.base import files, limits
from engine.base.errors import InvalidError, RuleError, SheetError
from engine.base.text import quote
from engine.cards.card import parse_card
from engine.cards.deck import DECK, DISCARDS
from engine.cards.lists import checked_face
from engine.cards.named import NamedDeck
from engine.model import events
from engine.model.registry import GAME_KEYS, game_named
from engine.model.story import NOTEBOOK, Clock, Premise
from engine.model.table import NOBODY, AnyTable, Character
from engine.play import Outcome
from engine.play.views import AnyView
from engine.rules import decks
from engine.story.clocks import MOST_CLOCKS, checked_clock
from engine.story.scenes import checked_premise
from engine.story.secrets import checked_notes


class Sheet(BaseModel, extra="forbid", ser_json_bytes="base64", val_json_bytes="base64"):
    player: Annotated[int, Field(ge=0, le=limits.CHARACTERS)]
    """Characters with the same number had the same player. 0 is an NPC."""
    sheet: str
    off_stage: bool = False
    notes: str = ""
    """The GM's private notes on them."""
    portrait: bytes | None = None


class PackedCard(BaseModel, extra="forbid"):
    name: str
    text: str = ""
    code: str = ""
    discarded: bool = False


class PackedDeck(BaseModel, extra="forbid"):
    name: str
    cards: Annotated[list[PackedCard], Field(min_length=1, max_length=limits.DECK)]
    """In the order of the deck's list, which is not the order in which they lie."""
    ordered: bool = False
    reversals: bool = False


class Campaign(files.Document):
    """The file that `/table export` writes and `/table import` reads."""

    kind: ClassVar[str] = "table"
    version: ClassVar[int] = 3
    title: ClassVar[str] = "a table exported by Cutcard"
    most_bytes: ClassVar[int] = 12 * files.MIB

    game: str
    gm: bool
    sessions: Annotated[int, Field(ge=0, le=1_000_000)]
    settings: dict[str, str]
    characters: Annotated[list[Sheet], Field(max_length=2 * limits.CHARACTERS)]
    carried: dict[str, Any]
    """What the game's `Export` part packed."""
    premise: Premise = Premise()
    notebook: str = ""
    clocks: Annotated[list[Clock], Field(max_length=MOST_CLOCKS)] = []
    decks: Annotated[list[PackedDeck], Field(max_length=limits.DECKS)] = []


class _NothingCarried(BaseModel, extra="forbid"):
    pass


def export(view: AnyView, portraits: Mapping[int, bytes]) -> Campaign:
    """Make the file. It is made from a view, so that NPCs' sheets go only to someone who may read them."""
    table, game = view.table, view.game
    if table.running:
        raise RuleError("A table is exported between sessions. The host ends this one with /session end.")
    readable = [one for one in table.known_to(view.seat) if one.has_sheet and not one.masked]
    seats = dict.fromkeys(one.seat for one in readable if not one.npc)
    players = {seat: number for number, seat in enumerate(seats, start=1)}
    return Campaign(
        game=table.game,
        gm=table.gm is not None,
        sessions=table.session,
        settings=table.settings.exported(),
        characters=[
            Sheet(
                player=0 if one.npc else players[one.seat],
                sheet=game.sheets.write(one),
                off_stage=one.id in table.off_stage,
                notes=table.notes.get(one.id, ""),
                portrait=portraits.get(one.id),
            )
            for one in readable
        ],
        carried=game.export.pack(table, players).model_dump(mode="json") if game.export else {},
        premise=table.premise,
        notebook=table.notes.get(NOTEBOOK, ""),
        clocks=table.clocks,
        decks=[_packed(deck) for deck in view.exportable_decks],
    )


def _packed(deck: NamedDeck) -> PackedDeck:
    discards = set(deck.piles.get(DISCARDS, ()))
    cards = [
        PackedCard(name=face.name, text=face.text, code=face.code, discarded=card in discards)
        for card, face in deck.faces.items()
    ]
    return PackedDeck(name=deck.name, cards=cards, ordered=deck.ordered, reversals=deck.reversals)


def _unpack(table: AnyTable, packed: PackedDeck) -> None:
    faces = [
        parse_card(one.code).face if one.code else checked_face(one.name, one.text) for one in packed.cards
    ]
    deck = decks.admit(table, packed.name, faces, ordered=packed.ordered, reversals=packed.reversals)
    deck.piles = {}
    for card, one in zip(deck.faces, packed.cards, strict=True):
        deck.piles.setdefault(DISCARDS if one.discarded else DECK, []).append(card)


def read(data: bytes) -> Campaign:
    fields = Campaign.parse(data)
    files.require_unedited(fields)
    campaign = Campaign.of(fields)
    if campaign.game not in GAME_KEYS:
        raise InvalidError(f"That table plays {quote(campaign.game)}, which needs a newer Cutcard.")
    return campaign


def reopen(campaign: Campaign, *, seed: str, now: datetime) -> Outcome:
    """Open a new table from a file. Each former player's characters wait in a vacant seat."""
    opened = play.open_table(campaign.game, gm=campaign.gm, pace="daily", seed=seed, now=now)
    table: AnyTable = opened.table
    game = game_named(campaign.game)
    table.session, table.settings = campaign.sessions, table.settings.with_all(campaign.settings)
    table.premise = checked_premise(campaign.premise.title, campaign.premise.text)
    table.notes[NOTEBOOK] = checked_notes(campaign.notebook)
    table.clocks = [checked_clock(one.name, one.value, one.size) for one in campaign.clocks]
    for deck in campaign.decks:
        _unpack(table, deck)
    seats = {one.player: table.host + one.player for one in campaign.characters if one.player}
    table.vacant, table.seats_made = list(seats.values()), max([table.host, *seats.values()])
    portraits = []
    for number, entry in enumerate(campaign.characters, start=1):
        try:
            character = game.sheets.read(entry.sheet, table.settings, old=None, budgeted=False)
        except SheetError as error:
            raise InvalidError(
                f"Sheet {number} in that file is wrong. {' '.join(error.unnumbered)}"
            ) from None
        if not (entry.player or game.has_gm):
            raise InvalidError(f"Sheet {number} in that file is an NPC's, and {game.title} has none.")
        character.npc, character.seat = not entry.player, seats.get(entry.player, NOBODY)
        if entry.off_stage and character.npc:
            _put_off_stage(table, character)
        else:
            table.admit(character)
        table.notes[character.id] = checked_notes(entry.notes)
        if entry.portrait:
            portraits.append(
                events.PortraitSet(
                    audience=(), seat=table.host, character=character.id, name="", portrait=entry.portrait
                )
            )
    try:
        if game.export:
            game.export.unpack(table, campaign.carried, seats)
        else:
            _NothingCarried.model_validate(campaign.carried)
    except ValidationError as error:
        raise InvalidError(files.describe_damage(error)) from None
    waiting = tuple(tuple(one.name for one in table.played_by(seat)) for seat in table.vacant)
    npcs = sum(one.npc for one in table.characters.values())
    imported = events.Imported(sessions=table.session, waiting=waiting, npcs=npcs)
    return Outcome(
        table,
        [opened.events[0], imported, *portraits],
        [],
        secret=bool(npcs or table.off_stage or table.decks or any(table.notes.values())),
    )


def _put_off_stage(table: AnyTable, npc: Character) -> None:
    """Their name need not be free. Play lets others take it, since a refusal would give the NPC away."""
    table.require_room_for_character(off_stage=True)
    table.characters_made += 1
    npc.id = table.characters_made
    table.off_stage[npc.id] = npc
