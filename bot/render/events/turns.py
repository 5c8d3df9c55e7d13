"""The words for rounds and turns, and for answers that a player did not give in person."""

from collections.abc import Iterable, Iterator

from bot.messages.markup import bold, escape, italic
from bot.messages.post import (
    About,
    Filler,
    LeadIn,
    Part,
    Ping,
    Quiet,
    Revisable,
    Unlogged,
    button,
)
from bot.render import buttons
from bot.render.events.registry import describe
from engine.base.text import listing, possessive, who
from engine.model import events
from engine.model.pacing import UNWATCHED


@describe.register
def _acts(event: events.Acts) -> Iterator[Part]:
    last_action = f"character:{event.character}"
    if event.turn:
        yield About(f"turn:{event.character}:{event.turn}", event.name, also=last_action)
    else:
        yield About(last_action if event.follows_up else None, event.name, also=last_action)


@describe.register
def _continues(event: events.Continues) -> Iterator[Part]:
    yield About(f"move:{event.move}", event.by)


def round_line(number: int, order: Iterable[events.TurnPlace]) -> str:
    return f"**Round {number}** · " + ", ".join(f"{escape(one.name)} {one.note}".rstrip() for one in order)


@describe.register
def _round_began(event: events.RoundBegan) -> Iterator[Part]:
    yield About(also="round")
    yield round_line(event.number, event.order)


@describe.register
def _left_out(event: events.LeftOut) -> Iterator[Part]:
    yield f"{listing(map(who, event.seats))}: take a character with `/character pregen` to get a turn."
    yield from (Ping(seat=seat, why="Take a character to get a turn") for seat in event.seats)


@describe.register
def _joined_order(event: events.JoinedOrder) -> Iterator[Part]:
    drawn = f" on {event.entry.note}" if event.entry.note else ""
    yield About("round")
    joins = "join" if event.plural else "joins"
    yield f"{bold(event.entry.name)} {joins} in{drawn}{'' if event.this_round else ', from the next round'}."


@describe.register
def _left_order(event: events.LeftOrder) -> Iterator[Part]:
    yield About()
    yield f"{bold(event.name)} drops out of the fight."


@describe.register
def _turn_ended(event: events.TurnEnded) -> Iterator[Part]:
    if event.skipped:
        yield LeadIn("", otherwise="A turn is skipped.")
        yield f"{escape(possessive(event.name))} turn is skipped."
    else:
        yield Quiet(f"{escape(possessive(event.name))} turn ends.")
        yield Filler(f"{escape(event.name)} {'hang' if event.plural else 'hangs'} back.")


@describe.register
def _side_down(event: events.SideDown) -> Iterator[Part]:
    yield About()
    yield "**No foe is left standing.**" if event.npcs else "**No hero is left standing.**"


@describe.register
def _fought_on(_event: events.FoughtOn) -> Iterator[Part]:
    yield Quiet("The rounds go on.")


@describe.register
def _rounds_stopped(event: events.RoundsStopped) -> Iterator[Part]:
    why = "Nobody is left to take a turn. " if event.nobody_left else ""
    yield About()
    yield f"{why}**The rounds are over.** Anyone may act."


@describe.register
def _called(event: events.Called) -> Iterator[Part]:
    yield f"{who(event.seat)} calls on {bold(event.name)}: {escape(event.check)}."


@describe.register
def _lapsed(event: events.Lapsed) -> Iterator[Part]:
    yield f"{escape(event.name)} lets it go."


_CAUSES: dict[events.Cause, tuple[str, str]] = {
    "absent": ("", "Nobody is here to answer for {}."),
    "away": ("Away: ", "{} is away."),
    "deadline": ("Time ran out: ", "Time ran out for {}."),
    "order": ("", "A standing order answers for {}."),
    "host": ("The host moves things on: ", "The host moves things on for {}."),
    "host's answer": ("The host steps in: ", "The host answers for {}."),
}
"""For each, the words that lead into the answer's own line, and a whole sentence."""


@describe.register
def _defaulted(event: events.Defaulted) -> Iterator[Part]:
    lead_in, sentence = _CAUSES[event.cause]
    whole = sentence.format(escape(f"{event.name} ({event.topic})"))
    yield Quiet(italic(whole))
    if event.cause.startswith("host"):  # What the host does to another's things is always announced.
        yield LeadIn(lead_in, otherwise=whole)
    elif not event.declined:
        yield LeadIn(lead_in, apart=italic(whole) if lead_in else "")
    if event.declined:  # No line follows a pass, so the next one must not be led into.
        yield LeadIn("")


@describe.register
def _order_given(event: events.OrderGiven) -> Iterator[Part]:
    yield f"{escape(event.title)}: {', '.join(map(bold, event.labels)) or 'you will be asked each time'}."
    yield button("My orders", "orders")


@describe.register
def _usual_orders_offered(event: events.UsualOrdersOffered) -> Iterator[Part]:
    yield "**Keep the game moving while you sleep.** One tap lets the bot answer these for you:"
    yield from (f"• {escape(title)}: {bold(label)}" for title, label in event.orders)
    yield italic("You can change any of them later, with `/me orders`.")
    yield buttons.USUAL_ORDERS


@describe.register
def _went_away(event: events.WentAway) -> Iterator[Part]:
    how = "has missed two deadlines in a row, and is" if event.missed else "is"
    yield About()
    if event.cover:
        yield f"{who(event.seat)} is **away**, and {who(event.cover)} plays for them until they next move."
        yield Ping(seat=event.cover, why=f"You are covering for {who(event.seat)}")
    else:
        yield f"{who(event.seat)} {how} **away**. Play will not wait for them until they next move."
        yield button("GM: play for them", "cover", event.seat)


@describe.register
def _cover_began(event: events.CoverBegan) -> Iterator[Part]:
    how = "" if event.hand else ", without their hand"
    yield f"{who(event.cover)} plays for {who(event.seat)} while they are away{how}."
    yield Ping(seat=event.cover, why=f"You are covering for {who(event.seat)}")
    yield Ping(seat=event.seat, why=f"{who(event.cover)} is covering for you")


@describe.register
def _covered(event: events.Covered) -> Iterator[Part]:
    yield Revisable(f"cover:{event.seat}", italic(f"Played by {who(event.cover)}, for {who(event.seat)}."))


@describe.register
def _returned(event: events.Returned) -> Iterator[Part]:
    yield Quiet(f"{who(event.seat)} is back.")


@describe.register
def _paused(_event: events.Paused) -> Iterator[Part]:
    yield "**The table is paused.** You can still play, but no deadline runs until `/table resume`."


@describe.register
def _abandoned(event: events.Abandoned) -> Iterator[Part]:
    why = "Everyone is away" if event.deserted else "A whole round has gone by with nobody here"
    if event.unwatched:
        why = f"The stand-in has made {UNWATCHED} moves in a row"
    yield About()
    yield f"{why}, so **the table is paused**. Anyone's move starts it again, as does `/table resume`."
    yield Ping(seat=event.host, why="The table has paused itself")
    yield buttons.RESUME


@describe.register
def _resumed(event: events.Resumed) -> Iterator[Part]:
    line = "**The timers run again.** The pause is added to every deadline."
    yield line if event.asked_for else Quiet(line)


@describe.register
def _nudged(event: events.Nudged) -> Iterator[Part]:
    """For a prompt, the reminder is its call, which is made again."""
    if event.seat and event.unasked:
        yield Unlogged(f"{who(event.seat)} is ready for more, when you are.")
        yield from (Ping(seat=seat, why="The story waits for a post") for seat in event.unasked)
