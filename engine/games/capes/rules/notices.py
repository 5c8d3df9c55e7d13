"""Events that many moves add to their own: where they belong, how a Goal stands, and a hint."""

from collections.abc import Iterator

from engine.games.capes.model import events
from engine.games.capes.model.goals import Goal, Side
from engine.games.capes.model.hints import HINTS, Topic
from engine.games.capes.model.state import Capes
from engine.story.practice import Hinted


def on_page(table: Capes, *, ahead: int = 0) -> events.OnPage:
    scene = table.require_scene()
    return events.OnPage(scene=scene.number, page=scene.page.number + ahead)


def show_goal(table: Capes, goal: Goal) -> events.GoalShown:
    def shown(side: Side) -> events.SideShown:
        allies = [table.characters[one] for one, backed in goal.allies.items() if backed is side]
        return events.SideShown(
            side=side,
            dice=tuple(goal.dice[side]),
            allies=tuple((ally.name, goal.stakes.get(ally.id, 0)) for ally in allies),
            claimant=table.characters[goal.claims[side]].seat if side in goal.claims else None,
        )

    return events.GoalShown(name=goal.name, sides=tuple(map(shown, Side)), leader=goal.leader)


def hint(table: Capes, topic: Topic) -> Iterator[Hinted]:
    """Explain a rule, if this is the first time that it has come up at the table."""
    if table.settings.hints and topic not in table.hinted:
        table.hinted.append(topic)
        yield Hinted(text=HINTS[topic])
