"""The plain table's wording: its help page, its lines in the status, and its events."""

from collections.abc import Iterator

from bot.games.plain import controls
from bot.messages.markup import bold, clip, escape, italic
from bot.messages.post import LeadIn, Part, Post
from bot.render import standing
from bot.render.events import describe
from bot.render.renderer import GameRenderer, Help, Status
from engine.base.text import listing, possessive, who
from engine.games.plain import conditions, holding, initiative, nouns, tokens
from engine.games.plain.state import Persona, Plain
from engine.play.views import AnyView

_HELP_PAGE = """\
**A plain table**
The bot deals, rolls and keeps count, and the rules are yours. Between sessions, the host's \
**Set the table…** picks the settings for Savage Worlds, for hands of cards, or for decks of your own.
`/deck` handles cards, and `/roll` dice. The topics `decks` and `dice` say how.
`/turn start` deals a card each for initiative. `/turn hold` puts off a turn, `/turn redraw` draws again, \
and `/turn cards` deals a character more than one. A player needs no character to take a turn.
`/token` has `take`, `pay`, `give` and `bank`, for tokens of any name, a player's or a character's. \
`/token condition` gives or ends a condition, such as Shaken.
**My moves** has buttons for these."""
_SUMMARY_LENGTH = 80


def _summary(_table: Plain, character: Persona) -> str:
    """What the status shows after a character's name."""
    notes = escape(clip(character.notes, _SUMMARY_LENGTH))
    return " · ".join(filter(None, [_marks(character), notes])) or ("NPC" if character.npc else "no notes")


def _marks(character: Persona) -> str:
    return ", ".join([*map(escape, character.conditions), *_counted(character.tokens)])


def _holdings(view: AnyView, seat: int) -> list[str]:
    """What the status shows after a player's name: their cards, and then their tokens."""
    has_no_hand = not (view.table.settings.hand_size or view.cards_held(seat))
    return [*standing.holdings(view, seat)[has_no_hand:], *_purse(view.table, seat)]


def _on_board(view: AnyView, seat: int) -> list[str]:
    """Cards belong to players, so the board goes by player. A character with any marks has a line too."""
    table = view.of(Plain).table
    player = f"**{who(seat)}**{' (away)' if seat in table.pacing.away else ''}"
    played = [one for one in table.played_by(seat) if one.has_sheet or _marks(one)]
    unmarked = escape(listing(one.name for one in played if not _marks(one)))
    marked = [f"↳ {escape(one.name)}: {_marks(one)}" for one in played if _marks(one)]
    return [" · ".join(filter(None, [player, unmarked, *_holdings(view, seat)])), *marked]


def _purse(table: Plain, seat: int) -> list[str]:
    return _counted(table.tokens.get(seat, {}))


def _counted(purse: dict[str, int]) -> list[str]:
    return [f"{count} {escape(nouns.noun(count, name))}" for name, count in purse.items()]


def bank(view: AnyView) -> Post:
    """The reply to `/token bank`."""
    table = view.of(Plain).table
    post = Post().add(
        *(f"{who(seat)}: {', '.join(_purse(table, seat)) or 'no tokens'}" for seat in table.seats)
    )
    return post.add(
        *(f"{escape(one.name)}: {_marks(one)}" for one in table.characters.values() if _marks(one))
    )


@describe.register
def _tokens_moved(event: tokens.TokensMoved) -> Iterator[Part]:
    mover, source, to = who(event.seat), escape(event.source), escape(event.to)
    what, left = bold(nouns.amount(event.count, event.name)), f"has {event.left or 'none'} left"
    has_more = event.total > event.count
    if not to:
        yield f"{source} {'spends' if source == mover else 'loses'} {what}, and {left}."
    elif not source and (to == mover or event.to_character):
        yield f"{to} takes {what}{f', and has {event.total}' if has_more else ''}."
    else:
        gift = f"{source or mover} gives {what} to {to}{f', who has {event.total}' if has_more else ''}."
        yield f"{gift} {source} {left}." if source else gift


@describe.register
def _tokens_lost(event: tokens.TokensLost) -> Iterator[Part]:
    what = bold(nouns.amount(event.count, event.name))
    yield f"{who(event.seat)} has no room for {what}, which the bank keeps."


@describe.register
def _everyone_given(event: tokens.EveryoneGiven) -> Iterator[Part]:
    what, each = bold(nouns.amount(event.count, event.name)), " each" if len(event.players) > 1 else ""
    yield f"{who(event.seat)} gives {what}{each} to {listing(map(who, event.players))}."


@describe.register
def _condition_switched(event: conditions.ConditionSwitched) -> Iterator[Part]:
    yield f"{escape(event.character)} is {'' if event.has_it else 'no longer '}{bold(event.name)}."


@describe.register
def _held(event: holding.Held) -> Iterator[Part]:
    yield f"{escape(event.name)} **holds** their turn."


@describe.register
def _interrupted(event: holding.Interrupted) -> Iterator[Part]:
    yield f"{escape(event.name)} **acts now**, from holding."


@describe.register
def _redrawn(event: initiative.Redrawn) -> Iterator[Part]:
    result = "goes on that" if event.kept == event.card else f"keeps {event.kept.shown}"
    yield f"{bold(event.name)} draws again for initiative: {event.card.shown}, and {result}."


@describe.register
def _draws_set(event: initiative.DrawsSet) -> Iterator[Part]:
    dealt = "one card" if event.draws == "one" else f"the {event.draws} cards"
    again = ", drawing again on 5 or lower" if event.quick else ""
    yield f"{escape(possessive(event.name))} initiative is {dealt}{again}, from the next deal."


@describe.register
def _joker_reshuffled(_event: initiative.JokerReshuffled) -> Iterator[Part]:
    yield LeadIn(italic("A Joker was out, so the deck is shuffled.") + "\n")


RENDERER = GameRenderer(
    help=Help(
        actions="Handle cards with `/deck`, dice with `/roll`, and tokens of any name with `/token`.",
        topics={"plain": _HELP_PAGE},
    ),
    status=Status(summary=_summary, holdings=_holdings, on_board=_on_board),
    additions=controls.offer_set_up,
)
