"""What one person asks to see: their hand, a sheet, the table, its settings."""

from collections.abc import Iterator, Mapping

from bot.messages.markup import GAP, bold, escape, italic
from bot.messages.pictures import picture_of
from bot.messages.post import Button, File, Post, button
from bot.render import buttons, faces, prompts, sheets, standing
from bot.render.events.clocks import clock_line
from bot.render.renderer import renderer_of
from bot.screens import decks
from data.records import Home
from engine.base.errors import NotSeatedError, RuleError
from engine.base.names import pick
from engine.base.text import counted, listing, who
from engine.cards.card import in_a_row
from engine.cards.deck import BURIED, DECK, DISCARDS, face_down, face_up, hand_of, is_hand
from engine.menus.cards import every_deck
from engine.model.registry import game_of
from engine.model.table import NOBODY, AnyTable, Character
from engine.play import campaign
from engine.play.views import AnyView
from engine.rules import characters

_SHEETS_WITH_HAND = 2


def cards(view: AnyView, detail: decks.Detail = "text") -> Post:
    named = list(decks.hands(view, detail))
    own = renderer_of(view).status.hand(view) if view.hand or not named else []
    post = Post(lines=own).add(picture_of(decks.held(view)))
    if hidden := view.table.deck[face_down(view.seat)]:
        post.add(f"Face down on the table: **{in_a_row(hidden)}**")
    return post.add(*named)


def hand(view: AnyView, *, by_dm: bool) -> Post:
    view.require_seat()
    post = cards(view)
    if view.table.closed:
        post.add(italic("This is from a table that is closed."))
    if view.game.cards and view.game.cards.free:
        post.add(GAP, seat_line(view, view.seat))
    mine = view.table.played_by(view.seat)
    for character in mine:
        if character.has_sheet and len(mine) <= _SHEETS_WITH_HAND:
            post.add(GAP, *_sheet_lines(view, character))
        else:
            post.add(GAP, summary(view, character))
    if 0 < len(view.my_prompts) <= _SHEETS_WITH_HAND:
        post.add(GAP)
        prompts.add(post, view.my_prompts)
    elif view.my_prompts:
        post.add(buttons.MY_MOVES)
    post.add(*buttons.covering(view))
    if not (view.game.has_hands or view.table.decks) or view.seat != view.person:
        return post
    return post.add(button("Stop hand DMs", "dms", "off") if by_dm else button("DM me my hand", "dms", "on"))


def layout(view: AnyView, typed: str | None = None) -> Post:
    """All that lies on the table, of one deck or of all."""
    if not (view.sizes or view.table.decks):
        raise RuleError("There are no cards on this table just now.")
    only = pick(typed, every_deck(view, {}), "a deck at this table").name if typed else None
    post = _standard_layout(view) if view.sizes and not only else Post()
    for deck in view.table.every_deck:
        if deck.name and only in {None, deck.name}:
            shown = [deck.face(card) for seat in view.table.seats for card in deck[face_up(seat)]]
            post.add(*standing.named_deck(view, deck), *faces.texts(shown), decks.discards(view, deck.name))
    return post


def _standard_layout(view: AnyView) -> Post:
    renderer, discards = renderer_of(view), view.table.deck[DISCARDS]
    post = Post().add(f"The deck has {counted(view.sizes.get(DECK, 0), 'card')}.")
    post.add(f"Discards, latest first: {in_a_row(reversed(discards)) or 'none'}")
    if buried := view.sizes.get(BURIED):
        post.add(f"Discarded face down: {buried}")
    if gone := sum(
        size
        for pile, size in view.sizes.items()
        if is_hand(pile) and pile not in map(hand_of, view.table.seats)
    ):
        post.add(f"Held by players who have left: {gone}")
    return post.add(
        *(seat_line(view, seat) for seat in view.table.seats if renderer.status.holdings(view, seat))
    )


def table_title(table: AnyTable, home: Home) -> str:
    return f"**{game_of(table).title}** · {escape(home.place)}"


def way_back(home: Home, thread: int = 0) -> Button:
    return Button(label="Go to the table", url=home.link_to(thread))


def hand_dm(view: AnyView, home: Home, detail: decks.Detail = "text") -> Post:
    post = cards(view, detail).add(way_back(home))
    if detail != "text":
        post.add(italic("`/hand` at the table shows these cards in full."))
    post.lines.insert(0, table_title(view.table, home))
    post.footer = f"As of Move {view.table.move}"
    return post


def sheet(view: AnyView, typed: str | None) -> Post:
    return Post().add(*_sheet_lines(view, characters.with_sheet(view.table, view.seat, typed)))


def sheet_file(view: AnyView, typed: str | None) -> Post:
    character = characters.with_sheet(view.table, view.seat, typed)
    text = f"{bold(character.name)}'s sheet. `/character import` reads it at any {view.game.title} table."
    return Post().add(text, sheets.file(character.name, view.game.sheets.write(character)))


def export(view: AnyView, portraits: Mapping[int, bytes]) -> Post:
    table = view.table
    if view.seat == NOBODY:
        raise NotSeatedError
    file = File(name=f"{table.game}-campaign.json", text=campaign.export(view, portraits).write())
    post = Post().add("Here is the campaign. `/table import` opens it as a new table, in any server.", file)
    if any(character.masked and character.has_sheet for character in table.characters.values()):
        post.add(f"It has **no NPCs**, whose sheets only {table.director_title} can export.")
    elif any(table.notes.values()) or any(character.npc for character in table.known_to(view.seat)):
        post.add("It holds the NPCs' sheets and your notes, so keep it from the players.")
    for deck in (one for one in table.decks if one.ordered):
        if table.directs(view.seat):
            post.add(f"It lists the cards of {bold(deck.name)} in order, so keep it from the players.")
        else:
            post.add(f"It leaves out {bold(deck.name)}, whose list only {table.director_title} can export.")
    if view.game.export:
        post.add(*map(escape, view.game.export.warnings(table)))
    return post.add("Requests that wait for the host's approval are not in it.") if table.proposals else post


def _sheet_lines(view: AnyView, character: Character) -> Iterator[str]:
    notes = view.game.sheets.notes(character, budgeted=False)
    return sheets.lines(characters.show_sheet(view.table, character), notes)


def summary(view: AnyView, character: Character) -> str:
    return f"{bold(character.name)} · {renderer_of(view).status.summary(view.table, character)}"


def heading(view: AnyView) -> str:
    table = view.table
    stage = (
        "closed" if table.closed else f"session {table.session}" if table.running else "no session running"
    )
    return f"{bold(table.premise.title or view.game.title)} · {stage}" + (
        " · **paused**" if table.pacing.paused else ""
    )


def seat_line(view: AnyView, seat: int) -> str:
    table = view.table
    roles = [role for role, holder in (("host", table.host), (table.gm_title, table.gm)) if holder == seat]
    cover = table.pacing.covers.get(seat)
    away = [f"away, covered by {who(cover.player)}" if cover else "away"] if seat in table.pacing.away else []
    return " · ".join([f"__{who(seat)}__", *roles, *away, *renderer_of(view).status.holdings(view, seat)])


def status(view: AnyView, delivery_problem: str | None) -> Post:
    table, renderer = view.table, renderer_of(view)
    post = Post(footer=f"As of Move {table.move}").add(heading(view))
    if delivery_problem:
        post.add(f"⚠ {delivery_problem}")
    for seat in table.seats:
        post.add(GAP, seat_line(view, seat))
        post.add(*(summary(view, character) for character in table.played_by(seat)))
    if unplayed := [character for character in table.characters.values() if not table.is_played(character)]:
        post.add(GAP, "__Waiting for a player__", *(summary(view, character) for character in unplayed))
    if waiting := [bold(one.name) for one in table.off_stage.values()]:
        post.add(
            GAP,
            f"__Off stage__, for your eyes only: {listing(waiting)}",
        )
    post.add(GAP, *standing.scenes(view, most=10), *map(clock_line, table.clocks))
    post.add(*renderer.status.stage(view), *standing.named_decks(view), *renderer.status.picture(view))
    prompts.add(post, view.my_prompts)
    post.add(*prompts.lines([prompt for prompt in view.prompts if prompt.seat != view.seat]))
    own = [renderer.info_button] if view.seat in table.seats else buttons.joining(table, view.seat)
    return post.add(*own, buttons.RECAP)


def settings(view: AnyView, typed: str | None) -> Post:
    current = view.table.settings
    wanted = current.find(typed) if typed else None
    post = Post()
    for setting in current.names():
        if wanted in {None, setting.id}:
            post.add(f"`{setting.id}` {bold(current.show(setting.id))} · {escape(setting.note)}")
    return post.add(italic("The host changes one with `/table settings name value`."))
