"""Turning what a move caused into its public post, and any private ones."""

from dataclasses import dataclass

from bot.render import asks
from bot.render.games import LOOKS
from bot.render.markup import GAP
from bot.render.post import Ping, Post, Unlogged
from engine.events import Narrated, Spoke
from engine.play import Outcome
from engine.table import NOBODY
from engine.views import view_for


@dataclass(frozen=True)
class Telling:
    posts: dict[int | None, Post]
    """By reader: first the table's, under None, and then any for single seats."""
    text: str
    """The public result, for the log."""
    narration: str
    speaker: str


def compose(outcome: Outcome, mover: int) -> Telling:
    public, look = Post(), LOOKS[outcome.table.game]
    posts: dict[int | None, Post] = {None: public}
    for event in outcome.events:
        if isinstance(event, Narrated):
            public.story = event.text
        elif isinstance(event, Spoke):
            public.speaker = event.speaker
        else:
            for reader in event.audience or [None]:
                posts.setdefault(reader, Post()).add(*look.describe(event))
    text = "\n".join(line for line in public.lines if not isinstance(line, Unlogged))

    view = view_for(outcome.table, NOBODY)
    new = [ask for ask in view.asks if ask.fresh]
    # With nothing new to ask, repeat the next thing that is still up to the mover.
    shown = (
        new or [ask for ask in view.asks if ask.seat == mover and not (ask.optional or public.speaker)][:1]
    )
    if shown:
        public.add(GAP)
        asks.add(public, shown)
    public.add(*(Ping(seat=ask.seat) for ask in new))
    public.add(*(button for ask in shown for button in look.beside(ask)))
    public.pings = [seat for seat in public.pings if seat != mover]
    others = [ask for ask in view.asks if ask not in shown and not ask.optional]
    public.footer = f"Move {outcome.table.move}" + (f" · {asks.awaited(others)}" if others else "")
    return Telling(posts, text, public.story, public.speaker)
