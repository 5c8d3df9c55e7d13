"""The prompts that a Capes table has open, and passing on one. `questions` has their words and answers."""

from collections.abc import Iterator

from engine.base.errors import AmbiguousError, RuleError
from engine.base.names import Choice, pick
from engine.base.text import listing, who
from engine.games.capes.model import moves
from engine.games.capes.model.goals import Goal
from engine.games.capes.model.state import Asked, Capes
from engine.games.capes.rules import actions, claims, pages, reactions, scenes
from engine.model.dispatch import handler
from engine.model.events import Event
from engine.model.prompts import PromptKey

_PASSABLE = {
    Asked.FRAME: "framing",
    Asked.CAST: "casting",
    Asked.OPENING: "Claim",
    Asked.ACTION: "Action",
    Asked.REACT: "reaction",
    Asked.EXTRA: "extra Action",
}


def prompt_keys(table: Capes) -> Iterator[PromptKey]:
    def on(kind: Asked, seat: int, subject: int, stage: int = 0, character: int = 0) -> PromptKey:
        return PromptKey(kind.value, seat, character, subject, stage)

    yield from (
        on(Asked.PAIRING, one.resolver, one.goal) for one in table.resolutions.values() if not one.paired
    )
    yield from (on(Asked.GIFT, gift.giver, gift.id, gift.tokens) for gift in table.gifts)
    if table.practice:
        untold = (one for one in table.resolutions.values() if one.paired and not one.narrated)
        yield from (on(Asked.ENDING, one.resolver, one.goal) for one in untold)
    if (scene := table.scene) is None:
        if table.running and table.next_framer and not table.practice:
            yield on(Asked.FRAME, table.next_framer, table.scenes_made)
        return
    for goal in table.goals:
        if roll := goal.undecided:
            yield on(Asked.KEEP, table.characters[roll.character].seat, goal.id, roll.id, roll.character)
        elif goal.reactions:
            for seat in reactions.awaited(table, goal):
                yield on(Asked.REACT, seat, goal.reactions.id, goal.reactions.changes)
    page = scene.page
    yield from (on(Asked.CAST, seat, scene.number) for seat in scenes.uncast(table))
    yield from (on(Asked.OPENING, seat, page.id) for seat in pages.unready(table))
    if (action := page.action) and not actions.is_deciding(table, action):
        seat = table.characters[action.character].seat
        yield PromptKey(
            Asked.ACTION.value, seat, action.character, action.id, int(action.spent), action.freed
        )
    yield from (on(Asked.EXTRA, seat, page.id) for seat in actions.asked_about_extra(table))


def reacted_on(table: Capes, key: PromptKey) -> Goal:
    """The Goal that a prompt to react is about."""
    return next(goal for goal in table.goals if goal.reactions and goal.reactions.id == key.subject)


def ref(key: PromptKey) -> str:
    """How `Pass.on` names a prompt."""
    return f"{key.kind}.{key.subject}"


def passable(table: Capes, seat: int) -> list[Choice[PromptKey]]:
    def name(key: PromptKey) -> str:
        goal = f" on {reacted_on(table, key).name}" if key.kind == Asked.REACT else ""
        return _PASSABLE[Asked(key.kind)] + goal

    return [
        Choice(ref(one), name(one), one)
        for one in prompt_keys(table)
        if one.seat == seat and one.kind in _PASSABLE
    ]


def _awaited(table: Capes, seat: int) -> str:
    """The end of a refusal: whose questions are open, and for the host, how to answer them."""
    asked: dict[str, dict[str, None]] = {}
    for key in prompt_keys(table):
        if key.kind in _PASSABLE:
            asked.setdefault(_PASSABLE[Asked(key.kind)], {})[who(key.seat)] = None
    if not asked:
        return "/goal list shows what is awaited."
    whose = "; ".join(f"{listing(players)} ({what})" for what, players in asked.items())
    return f"The table waits for {whose}." + (" /table force answers for them." if seat == table.host else "")


@handler
def decline(table: Capes, seat: int, move: moves.Pass) -> Iterator[Event]:
    choices = passable(table, seat)
    if not choices:
        table.require_scene()
        raise RuleError(
            f"You are not being asked for an Action, a reaction or a Claim. {_awaited(table, seat)}"
        )
    if not move.on and len(choices) > 1:
        names = listing((f"your {choice.name}" for choice in choices), "or")
        raise AmbiguousError(f"Pass {names}? Say which with the on option.")
    key = pick(move.on, choices, "something that you can pass") if move.on else choices[0].value
    match key.kind:
        case Asked.FRAME:
            yield from scenes.pass_framing(table, seat)
        case Asked.CAST:
            yield from scenes.sit_out(table, seat)
        case Asked.OPENING:
            yield from claims.decline(table, seat)
        case Asked.ACTION:
            yield from actions.finish(table, seat, chosen=move.chosen)
        case Asked.REACT:
            yield from reactions.decline(seat, reacted_on(table, key))
        case Asked.EXTRA:
            yield from actions.decline_extra(table, seat)
