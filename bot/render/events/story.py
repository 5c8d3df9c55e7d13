"""The words for scenes, entrances, whispers and the rest of running a story."""

from collections.abc import Iterator

from bot.messages.markup import bold, escape, italic
from bot.messages.post import About, Filler, Heading, Part, Ping, Quiet, Retold, Unlogged, button
from bot.render import buttons
from bot.render.events.registry import describe
from engine.base.text import listing, who
from engine.model import events
from engine.story import posts, safety, scenes, secrets, stage


@describe.register
def _scene_started(event: scenes.SceneStarted) -> Iterator[Part]:
    yield Heading(f"**Scene: {escape(event.title)}**")
    yield from (Ping(seat=seat, why="A scene begins") for seat in event.players)
    yield buttons.MY_MOVES


@describe.register
def _scene_ended(event: scenes.SceneEnded) -> Iterator[Part]:
    yield italic(f"End of scene: {escape(event.title)}")


@describe.register
def _premise_set(event: scenes.PremiseSet) -> Iterator[Part]:
    yield About(speaker=event.premise.title)
    yield Retold(event.premise.text, event.seat)
    yield italic(f"{who(event.seat)} sets the campaign's premise.")


@describe.register
def _spotlit(event: posts.Spotlit) -> Iterator[Part]:
    line = f"The spotlight is on {listing(map(who, event.seats))}."
    yield Quiet(line)
    yield Filler(line)


@describe.register
def _spotlight_passed(event: posts.SpotlightPassed) -> Iterator[Part]:
    yield f"{who(event.seat)} passes."


@describe.register
def _narration_skipped(_event: posts.NarrationSkipped) -> Iterator[Part]:
    yield "That is off your list."


@describe.register
def _prepared(event: events.Prepared) -> Iterator[Part]:
    yield f"Ready **off stage**, where no player knows of them: {bold(event.name)}."
    yield buttons.STORY


@describe.register
def _entered(event: stage.Entered) -> Iterator[Part]:
    yield Heading(f"Enter {bold(event.name)}.")


@describe.register
def _exited(event: stage.Exited) -> Iterator[Part]:
    yield f"{bold(event.name)} {'leave' if event.plural else 'leaves'} the scene."


@describe.register
def _unmasked(event: events.Unmasked) -> Iterator[Part]:
    yield Heading(f"{escape(event.was)} turns out to be {bold(event.name)}.")


@describe.register
def _whispered(event: secrets.Whispered) -> Iterator[Part]:
    yield italic(f"A whisper from {who(event.seat)} to {who(event.to)}.")
    yield Ping(seat=event.to, why=f"{who(event.seat)} whispers to you")
    yield button("Whisper…", "whisper", event.seat, event.to)


@describe.register
def _notes_written(event: secrets.NotesWritten) -> Iterator[Part]:
    yield f"Your notes on {bold(event.name)} are saved." if event.name else "Your notebook is saved."
    yield button("Read them", "notes", event.about)


@describe.register
def _notes_withheld(_event: events.NotesWithheld) -> Iterator[Part]:
    yield "The sheet was shown without its Notes line, in case that holds a secret."


@describe.register
def _revealed(event: secrets.Revealed) -> Iterator[Part]:
    check = event.check
    yield About(speaker=check.speaker, also=f"move:{check.move}")
    yield Retold(check.story, check.author, check.move)
    yield from map(Unlogged, check.result.splitlines())
    yield italic(f"{who(event.seat)} reveals this hidden check, from Move {check.move}.")


@describe.register
def _x_carded(event: safety.XCarded) -> Iterator[Part]:
    yield "**Someone has played the X-card.** Please stop here, and take the story another way."
    yield "Nobody needs to say who it was, or why. The timers are stopped until the host or GM resumes."
    yield from (Ping(seat=seat, why="X-card: please stop, and change course") for seat in event.seats)
    yield buttons.RESUME
