"""The words for a roll of dice."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.messages.markup import bold, escape, italic
from bot.messages.post import About, Part
from bot.render.events.registry import describe
from engine.base.text import counted, who
from engine.dice.rolling import Result, Verdict
from engine.rules.dice import DiceRolled

_TARGETS = {">=": "{}", ">": "over {}", "<=": "{} or less", "<": "under {}"}


@describe.register
def _dice_rolled(event: DiceRolled) -> Iterator[Part]:
    if event.name and not event.in_turn:
        yield About(speaker=event.name)
    yield from roll_lines(escape(event.name) or who(event.seat), event.label, event.results)
    if not event.audited:
        yield italic("No session is running, so this roll is in no audit file.")


def roll_lines(roller: str, label: str, results: Sequence[Result]) -> Iterator[str]:
    """Who rolls what, and then each sum. `roller` is already escaped."""
    heading = f"{roller} rolls {bold(label)}" if label else f"{roller} rolls"
    first = results[0]
    if first.verdict:
        sign, number = first.verdict.target
        heading += f" against {_TARGETS.get(sign, 'exactly {}').format(number)}"
    if len(results) > 1:
        yield f"{heading}{',' if first.verdict else ''} **{len(results)} times**:"
        yield from (f"{_verdict(one.verdict)} · {_sum(one)}" if one.verdict else _sum(one) for one in results)
    elif first.verdict:
        yield f"{heading}: {_verdict(first.verdict)}"
        yield _sum(first)
    else:
        yield f"{heading}{':' if label else ''} {_sum(first)}"
    if any(one.cut_short for one in results):
        yield italic("The dice ran on so long that they were stopped there.")


def _sum(result: Result) -> str:
    runs = groupby(result.working, key=lambda piece: piece.struck)
    # Escaping takes a sign that begins a text for a list's bullet, so no run is escaped as a line's start.
    texts = ((struck, escape("." + "".join(piece.text for piece in run))[1:]) for struck, run in runs)
    return "".join(f"~~{text}~~" if struck else text for struck, text in texts) + f" = **{result.total}**"


def _verdict(verdict: Verdict) -> str:
    if verdict.critical:
        return "**Critical failure**"
    if verdict.raises:
        return f"**Success, with {counted(verdict.raises, 'raise')}**"
    return "**Success**" if verdict.success else "**Failure**"
