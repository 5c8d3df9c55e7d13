"""Capes' stand-in. It takes a side of each Goal, stakes what it can, and rolls the die with most to gain."""

from collections.abc import Collection, Iterator

from engine.base.errors import passes
from engine.games.capes.menus.forms import REACT, ROLL
from engine.games.capes.model import moves, script
from engine.games.capes.model.characters import Figure
from engine.games.capes.model.goals import FACES, Aim, Die, Goal, Side
from engine.games.capes.model.state import Action, Asked, Capes
from engine.games.capes.rules import actions, claims, pages, rolls, stakes
from engine.menus.forms import MoveForm
from engine.model.moves import Move, TakePregen
from engine.play.views import PromptView, View
from engine.stand_ins.choosing import StandIn, fill, offered, tap

_WORTH_A_REACTION = 3
"""How many of a die's faces must be better than the one that it shows."""


def choose(view: View[Capes], prompt: PromptView, _attacks: Collection[str]) -> Move | None:
    table, cast = view.table, view.table.cast_of(view.seat)
    match prompt.kind:
        case Asked.FRAME:
            return moves.Frame(setting=script.SETTING, salt=0, text=script.OPENING)
        case Asked.CAST:
            free = [answer.key for answer in prompt.answers if answer.key != "pass"]
            return tap(prompt, *free) if free else TakePregen()
        case Asked.OPENING if pages.unready(table)[0] != view.seat:
            return None  # Those nearer the starter claim first, so it never needs a fallback.
        case Asked.OPENING:
            return _claim(table, prompt, cast[0])
        case Asked.ACTION if any(goal.busy for goal in table.goals):
            return None
        case Asked.ACTION:
            return next(_actions(view, *actions.require_action(table, view.seat, None)), tap(prompt, "pass"))
        case Asked.REACT:
            goal = next(one for one in table.goals if one.reactions and one.reactions.id == prompt.subject)
            die = goal.require_reactions().die
            worth_it = _room(goal, cast[0], die) >= _WORTH_A_REACTION
            return _roll(view, REACT, goal, cast[0], die) if worth_it else tap(prompt, "pass")
        case Asked.KEEP:
            goal = table.require_scene().goals[prompt.subject]
            roll = goal.require_undecided()
            aim = _aim(goal, table.characters[roll.character], roll.die)
            return tap(prompt, "keep" if rolls.meets_aim(aim, roll.die, roll.value) else "back")
        case Asked.EXTRA if all(goal.leader is _side(goal, cast[0]) for goal in table.goals):
            return tap(prompt, "pass")
    return tap(prompt)


def _side(goal: Goal, me: Figure) -> Side:
    """The side that a character is on, or else the one with fewer friends. A Goal's maker is for it."""
    friends = list(({goal.maker: Side.FOR} | goal.allies).values())
    return goal.default_side(me) or min(Side.AGAINST, Side.FOR, key=friends.count)


def _aim(goal: Goal, me: Figure, die: Die) -> Aim:
    return Aim.UP if die.side is _side(goal, me) else Aim.DOWN


def _room(goal: Goal, me: Figure, die: Die) -> int:
    """How far a die could move in this character's favour."""
    return FACES - die.value if _aim(goal, me, die) is Aim.UP else die.value - 1


def _claim(table: Capes, prompt: PromptView, me: Figure) -> Move:
    """Claim where its side is furthest ahead. After a Page of passes, only a lead is worth going on for."""
    mine = [(goal, side) for goal, side in claims.open_to(table, prompt.seat) if side is _side(goal, me)]
    mine.sort(key=lambda one: one[0].total(one[1].other) - one[0].total(one[1]))
    keys = [f"claim.{goal.id}.{side}" for goal, side in mine]
    leading = [key for key, (goal, side) in zip(keys, mine, strict=True) if goal.leader is side]
    return tap(prompt, *leading, "drop", *keys, "pass")


def _actions(view: View[Capes], action: Action, me: Figure) -> Iterator[Move | None]:
    """What the Action could do next, best first."""
    table = view.table
    for goal in table.goals:
        for die, value in stakes.possible_lifts(table, action, goal):
            if die.side is _side(goal, me):
                yield moves.Inspire(goal=goal.ref, die=str(die), inspiration=str(value))
    if action.spent:
        return
    is_early = table.require_scene().page.number == 1
    if is_early and len(table.goals) < max(len(table.players) // 2, 1):
        unused = (name for name in script.GOALS if passes(actions.goal_name, table, name))
        yield from (moves.CreateGoal(name=name, text=script.GOALS[name]) for name in unused)
    for goal in table.goals:
        side = _side(goal, me)
        if counts := [count for on, count in stakes.possible_stakes(table, me, goal) if on is side]:
            yield moves.Stake(goal=goal.ref, side=side, count=max(counts))
        if dice := [die for die in stakes.splittable(me, goal) if die.side is side]:
            yield moves.Split(goal=goal.ref, die=str(max(dice)))
    rollable = [(goal, die) for goal in table.goals for die in rolls.rollable(me, goal)]
    if useful := [(goal, die) for goal, die in rollable if _room(goal, me, die)]:
        goal, die = max(useful, key=lambda one: _room(one[0], me, one[1]))
        yield _roll(view, ROLL, goal, me, die)


def _roll(view: View[Capes], form: MoveForm, goal: Goal, me: Figure, die: Die) -> Move | None:
    """Roll and narrate. The ability changes from move to move, so that the story does too."""
    chosen = {"goal": goal.ref, "die": str(die)}
    abilities = offered(view, form, "ability", **chosen)
    ability = abilities[view.table.move % len(abilities)]
    move = fill(view, form, **chosen, ability=ability.id, aim=_aim(goal, me, die))
    return move and move.model_copy(update={"text": script.roll(ability.value.ability.name)})


STAND_IN = StandIn(choose)
