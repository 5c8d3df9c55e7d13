"""The words for practice games, encounters, and NPCs that play themselves."""

from collections.abc import Iterator

from bot.messages.markup import bold, escape, italic
from bot.messages.post import OPENING, Heading, Part, Ping, Revisable, Unlogged, button
from bot.render import buttons
from bot.render.events.registry import describe
from bot.render.events.table import seal
from engine.base.text import listing, who
from engine.model.practice import LEARNER
from engine.rules import encounters, handing_over
from engine.story import practice


@describe.register
def _encounter_began(event: encounters.EncounterBegan) -> Iterator[Part]:
    yield Heading(f"{bold(event.title)}: enter {listing(map(bold, event.cast))}.")


@describe.register
def _handed_over(event: handing_over.HandedOver) -> Iterator[Part]:
    names = listing(map(bold, event.names))
    if event.span == "off":
        yield f"You play {names} again."
    else:
        span = "one turn" if event.span == "turn" else "the rest of the fight"
        yield f"The stand-in plays {names} for {span}. You can still move for them, narrate, or undo."


@describe.register
def _stood_in(event: handing_over.StoodIn) -> Iterator[Part]:
    yield Revisable("stand-in", italic(f"Played by the stand-in, for {who(event.seat)}."))
    yield buttons.TAKE_BACK


@describe.register
def _practice_opened(event: practice.PracticeOpened) -> Iterator[Part]:
    others = listing([*([f"the {event.gm}"] if event.gm else []), *map(bold, event.allies)])
    yield OPENING
    yield f"{bold(event.title)}: a practice game of {event.game}, for {who(LEARNER)}."
    yield escape(event.premise)
    yield Unlogged(f"I play {others}. Your move is always the newest message with your name and buttons.")
    yield seal(event.commitment)


@describe.register
def _practice_ended(event: practice.PracticeEnded) -> Iterator[Part]:
    yield "**The practice is over.**"
    yield Unlogged(
        "A real table plays the same way, at your friends' pace. To sit at theirs, tap **Join** in its "
        "channel. **My moves** always shows what you can do."
    )
    yield Ping(seat=LEARNER, why="The practice is over")
    yield button("Another go", "practise", event.game, primary=True)
    yield button("Another game…", "practices")
    yield button("Open a real table", "open-table", event.game)


@describe.register
def _hinted(event: practice.Hinted) -> Iterator[Part]:
    yield Unlogged(italic(f"💡 {escape(event.text)}"))
