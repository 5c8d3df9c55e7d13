"""Buttons that every game has."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.dealer import Dealer
from bot.render import asks, guide, panels
from bot.visit import Visit
from data.outbox import Letter
from engine import moves
from engine.play import own_wait, require_open

Actions: TypeAlias = dict[str, Callable[..., Awaitable[None]]]
"""Each takes the dealer, the visit, and then the arguments in the control's id."""


async def join(dealer: Dealer, visit: Visit) -> None:
    await dealer.deal(visit, moves.Join())


async def start(dealer: Dealer, visit: Visit) -> None:
    await dealer.deal(visit, moves.StartSession(salt=visit.interaction.id))


async def pregen(dealer: Dealer, visit: Visit, name: str) -> None:
    await dealer.deal(visit, moves.TakePregen(name=name))


async def answer(dealer: Dealer, visit: Visit, prompt: str, key: str) -> None:
    await dealer.deal(visit, moves.Answer(prompt=int(prompt), key=key))


async def more(_dealer: Dealer, visit: Visit, prompt: str, page: str) -> None:
    view = await visit.view()
    require_open(view.table)
    own_wait(view.table, view.seat, int(prompt))
    ask = next(ask for ask in view.asks if ask.id == int(prompt))
    await visit.tell(asks.panel(ask, int(page)), replacing=True)


async def mine(_dealer: Dealer, visit: Visit) -> None:
    await visit.tell(guide.my_moves(await visit.view()))


async def hand(dealer: Dealer, visit: Visit, dms: str | None = None) -> None:
    """Show someone their hand, after turning their hand DMs on or off if they asked."""
    view = await visit.view()
    view.require_seat()
    if dms == "on":
        await dealer.store.people.set_dms(visit.lane, "on", Letter(visit.lane, "dealt"))
        dealer.courier.wake(visit.lane)
    elif dms == "off":
        await dealer.store.people.set_dms(visit.lane, "off")
    by_dm = (dms or visit.person.dms) == "on"
    await visit.tell(panels.hand(view, by_dm=by_dm), replacing=dms is not None)


ACTIONS: Actions = {
    "join": join,
    "start": start,
    "pregen": pregen,
    "answer": answer,
    "more": more,
    "mine": mine,
    "hand": hand,
    "dms": hand,
}
