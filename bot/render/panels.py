"""What one person asks to see: their hand, a sheet, the table, its settings."""

from collections.abc import Iterator
from itertools import groupby

from bot.render import asks, buttons, sheets
from bot.render.events import round_line
from bot.render.games import LOOKS
from bot.render.markup import GAP, aside, bold, escape
from bot.render.post import Button, Post, button
from data.tables import Home
from engine import characters, turns
from engine.deck import DECK, DISCARDS
from engine.games import GAMES
from engine.table import AnyTable, Character
from engine.text import counted, listing, who
from engine.views import AnyView

_SHEETS_WITH_HAND = 2


def cards(view: AnyView) -> Post:
    if view.hand:
        # Suits are named, because ♣ and ♠ are hard to tell apart on a dark screen.
        suits = groupby(view.hand, key=lambda card: card.suit or "jokers")
        lines = [f"{suit.title()}: **{' · '.join(card.shown for card in held)}**" for suit, held in suits]
        return Post(lines=["Your hand", *lines])
    waiting = view.seat in view.table.seats and not view.table.running
    return Post(lines=["You hold no cards." + (" They are dealt when a session starts." if waiting else "")])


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


def _sheet_lines(view: AnyView, character: Character) -> Iterator[str]:
    game = view.game
    return sheets.lines(game.show_sheet(view.table, character), game.sheet_notes(character, budgeted=False))


def _summary(view: AnyView, character: Character) -> str:
    return f"{bold(character.name)} · {LOOKS[view.table.game].summary(view.table, character)}"


def status(view: AnyView, trouble: str | None) -> Post:
    table = view.table
    stage = (
        "closed" if table.closed else f"session {table.session}" if table.running else "no session running"
    )
    post = Post(footer=f"As of Move {table.move}").add(f"**{view.game.title}** · {stage}")
    if trouble:
        post.add(f"⚠ {trouble}")
    for seat in table.seats:
        roles = [role for role, holder in (("host", table.host), ("GM", table.gm)) if holder == seat]
        held = [counted(view.cards_held(seat), "card")] if view.sizes else []
        post.add(GAP, " · ".join([f"__{who(seat)}__", *roles, *held]))
        post.add(*(_summary(view, character) for character in table.played_by(seat)))
    if unplayed := [character for character in table.characters.values() if not table.is_played(character)]:
        post.add(GAP, "__Waiting for a player__", *(_summary(view, character) for character in unplayed))
    post.add(GAP, *_round_lines(view))
    asks.add(post, view.my_asks)
    post.add(*(asks.line(ask) for ask in view.asks if ask.seat != view.seat))
    if view.sizes:
        post.add(aside(f"Deck {view.sizes.get(DECK, 0)} · discards {view.sizes.get(DISCARDS, 0)}"))
    return post.add(buttons.HAND if view.seat in table.seats else buttons.JOIN)


def _round_lines(view: AnyView) -> Iterator[str]:
    table, game = view.table, view.game
    if table.rounds is None:
        yield (
            "No rounds are running, so anyone may act."
            if table.running
            else "The host begins with `/session start`."
        )
        return
    yield round_line(
        table.rounds.number, (turns.place(game, table, one) for one in turns.standing_order(game, table))
    )
    if to_come := [one.name for one in map(table.characters.get, table.rounds.queue) if table.can_act(one)]:
        yield f"Still to come: {escape(listing(to_come))}"


def settings(view: AnyView, typed: str | None) -> Post:
    current = view.table.settings
    wanted = current.find(typed) if typed else None
    post = Post()
    for setting in current.names():
        if wanted in {None, setting.id}:
            post.add(f"`{setting.id}` {bold(current.show(setting.id))} · {escape(setting.note)}")
    return post.add(aside("The host changes one with `/table settings name value`."))
