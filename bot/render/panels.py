"""What one person asks to see: their hand, a sheet, the table, its settings."""

from collections.abc import Iterator

from bot.render import asks, buttons, sheets
from bot.render.games import LOOKS
from bot.render.markup import GAP, aside, bold, escape
from bot.render.post import Button, File, Post, button
from data.tables import Home
from engine import campaign, characters
from engine.errors import NotSeatedError
from engine.games import GAMES
from engine.table import NOBODY, AnyTable, Character
from engine.text import who
from engine.views import AnyView

_SHEETS_WITH_HAND = 2


def cards(view: AnyView) -> Post:
    return Post(lines=LOOKS[view.table.game].hand(view))


def hand(view: AnyView, *, by_dm: bool) -> Post:
    view.require_seat()
    post = cards(view)
    if view.table.closed:
        post.add(aside("This is from a table that is closed."))
    mine = view.table.played_by(view.seat)
    for character in mine:
        if character.has_sheet and len(mine) <= _SHEETS_WITH_HAND:
            post.add(GAP, *_sheet_lines(view, character))
        else:
            post.add(GAP, _summary(view, character))
    if 0 < len(view.my_asks) <= _SHEETS_WITH_HAND:
        post.add(GAP)
        asks.add(post, view.my_asks)
    elif view.my_asks:
        post.add(buttons.MY_MOVES)
    if not LOOKS[view.table.game].has_hands:
        return post
    return post.add(button("Stop hand DMs", "dms", "off") if by_dm else button("DM me my hand", "dms", "on"))


def whence(table: AnyTable, home: Home) -> str:
    return f"**{GAMES[table.game].title}** · {escape(home.place)}"


def hand_dm(view: AnyView, home: Home) -> Post:
    link = Button(label="Go to the table", url=f"https://discord.com/channels/{home.guild}/{home.channel}")
    lines = [whence(view.table, home), *cards(view).lines]
    return Post(lines=lines, buttons=[link], footer=f"As of Move {view.table.move}")


def sheet(view: AnyView, typed: str | None) -> Post:
    return Post().add(*_sheet_lines(view, characters.with_sheet(view.table, view.seat, typed)))


def sheet_file(view: AnyView, typed: str | None) -> Post:
    character = characters.with_sheet(view.table, view.seat, typed)
    text = f"{bold(character.name)}'s sheet. `/character import` reads it at any {view.game.title} table."
    return Post().add(text, sheets.file(character.name, view.game.write_sheet(character)))


def export(view: AnyView) -> Post:
    table = view.table
    if view.seat == NOBODY:
        raise NotSeatedError
    file = File(name=f"{table.game}-campaign.json", text=campaign.export(view).write())
    post = Post().add("Here is the campaign. `/table import` opens it as a new table, in any server.", file)
    if any(character.masked and character.has_sheet for character in table.characters.values()):
        post.add(f"It has **no NPCs**, whose sheets only {table.director_title} can export.")
    elif any(character.npc for character in table.characters.values()):
        post.add("It holds the NPCs' sheets, so keep it from the players.")
    return post


def _sheet_lines(view: AnyView, character: Character) -> Iterator[str]:
    game = view.game
    return sheets.lines(game.show_sheet(view.table, character), game.sheet_notes(character, budgeted=False))


def _summary(view: AnyView, character: Character) -> str:
    return f"{bold(character.name)} · {LOOKS[view.table.game].summary(view.table, character)}"


def status(view: AnyView, trouble: str | None) -> Post:
    table, look = view.table, LOOKS[view.table.game]
    stage = (
        "closed" if table.closed else f"session {table.session}" if table.running else "no session running"
    )
    post = Post(footer=f"As of Move {table.move}").add(f"**{view.game.title}** · {stage}")
    if trouble:
        post.add(f"⚠ {trouble}")
    for seat in table.seats:
        roles = [role for role, holder in (("host", table.host), ("GM", table.gm)) if holder == seat]
        post.add(GAP, " · ".join([f"__{who(seat)}__", *roles, *look.holdings(view, seat)]))
        post.add(*(_summary(view, character) for character in table.played_by(seat)))
    if unplayed := [character for character in table.characters.values() if not table.is_played(character)]:
        post.add(GAP, "__Waiting for a player__", *(_summary(view, character) for character in unplayed))
    post.add(GAP, *look.stage(view))
    asks.add(post, view.my_asks)
    post.add(*asks.lines([ask for ask in view.asks if ask.seat != view.seat]))
    return post.add(look.glance if view.seat in table.seats else buttons.JOIN)


def settings(view: AnyView, typed: str | None) -> Post:
    current = view.table.settings
    wanted = current.find(typed) if typed else None
    post = Post()
    for setting in current.names():
        if wanted in {None, setting.id}:
            post.add(f"`{setting.id}` {bold(current.show(setting.id))} · {escape(setting.note)}")
    return post.add(aside("The host changes one with `/table settings name value`."))
