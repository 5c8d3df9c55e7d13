"""Fantasy Core's moves as the turn panel puts them together."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import partial

from engine.base.text import listing
from engine.cards.odds import gathered, in_words, percent
from engine.games.fantasy.menus import choices
from engine.games.fantasy.model import draws, moves, tasks
from engine.games.fantasy.model.state import Attack, Fantasy, Harm, Mode
from engine.games.fantasy.model.tasks import Subject, Task
from engine.games.fantasy.rules import combat, harm, odds, trials
from engine.menus.choices import Values, fixed
from engine.menus.forms import (
    END_TURN,
    HIDDEN,
    Field,
    FormSet,
    MoveForm,
    actor,
    foes,
    form_without_options,
    switch,
)
from engine.play.views import AnyView


def _table_odds(view: AnyView, values: Values, task: Task | None = None) -> Iterator[str]:
    """The odds of one Draw on the Suit Table."""
    table, being = choices.acting(view, values)
    task = task or Task(values["task"])
    if trials.door_finder(table, being, task):
        yield "With a Thief in the party, no Draw is needed."
        return
    terms, left = (
        tasks.terms(task, being.calling, Subject(values.get("field", Subject.OTHER))),
        odds.left(table),
    )
    result_of = partial(draws.on_the_table, long_shot=terms.long_shot, partial=table.settings.partial)
    chances = gathered(
        (str(one), Fraction(1, len(left))) for one in sorted(map(result_of, left), reverse=True)
    )
    yield f"On the Suit Table: {in_words(chances.items())}"
    yield terms.no_fate or "Fate may buy more Draws."
    if task in tasks.CHECKED and not being.npc:
        asked = trials.asked_in(table, being, moves.Check(task=task, field=values.get("field")))
        if not asked and trials.has_action(table, being):
            yield "This will be your action for the Round."
        elif not asked:
            yield "The DM has not called for this, so an ace or the Joker earns no Fate."


def _fight_odds(view: AnyView, values: Values) -> Iterator[str]:
    """The chance to beat each target. An opponent's Draws are secret, so a player's odds assume one."""
    table, being = choices.acting(view, values)
    rivals, attack = harm.named(table, values["target"]), Attack(targets=[], mode=Mode(values["mode"]))
    mine = table.stands.get(being.id) or combat.draws_of(table, being, rivals, attack)
    for rival in rivals:
        theirs = table.stands.get(rival.id) or combat.draws_of(table, rival, [being], attack)
        sides = [draws.best(one).shown if isinstance(one, list) else str(one) for one in (mine, theirs)]
        unknown = ", unless it has more Draws" if rival.masked and not isinstance(theirs, list) else ""
        chance = odds.chance_to_win(odds.left(table), mine, theirs)
        to_win = "" if chance is None else f": {percent(chance)} to win{unknown}"
        yield f"Your {sides[0]} against {rival.name}'s {sides[1]}{to_win}"


def _trap_forecast(view: AnyView, values: Values) -> Iterator[str]:
    table = view.of(Fantasy).table
    victims = harm.named(table, values["target"]) if "target" in values else []
    finder = trials.trap_finder(table, victims)
    hurt = listing(one.name for one in victims or [finder])
    yield f"{finder.name} draws to detect it. If it springs, it hurts {hurt}."
    yield "Until then, only you know what it does."


def _cast(spell: str, one: str, several: str, **options: str) -> moves.Cast:
    """`spell` is an id from `choices.spells`, and says which of the two lists of targets counts."""
    grade, count, item = spell.split("/")
    return moves.Cast.model_validate(
        {"grade": grade, "target": one if count == "1" else several, "item": item or None, **options}
    )


def _one_of(name: str, heading: str, values: Iterable[str]) -> Field:
    """A field whose choices never change. The first stands until another is picked."""
    return Field(
        name, heading, fixed({one: one.capitalize() for one in values}), required=True, preselect=True
    )


def _mode(*order: Mode) -> Field:
    return Field("mode", "How", partial(choices.modes, order), required=True, preselect=True)


_ATTACKER = actor(choices.attackers)
_FOES = Field("target", "Against", foes(choices.targets), required=True, preselect=True, many=True)
_MODE = _mode(*Mode)

_LISTED = (
    MoveForm("fight", "Fight", moves.Fight, [_ATTACKER, _FOES, _MODE, END_TURN], _fight_odds),
    MoveForm(
        "stunt",
        "Stunt attack",
        moves.Stunt,
        [_ATTACKER, _FOES, _MODE, switch("hinder", "A Disadvantage instead of damage"), END_TURN],
        partial(_table_odds, task=Task.COMBAT_STUNT),
    ),
    MoveForm(
        "cast",
        "Cast",
        _cast,
        [
            _ATTACKER,
            Field("spell", "Spell", choices.spells, required=True),
            Field("one", "At", partial(choices.aimed, 1), required=True),
            Field("several", "At", partial(choices.aimed, 2), required=True, many=True),
            _mode(Mode.RANGED, Mode.MELEE, Mode.SNIPING),
            END_TURN,
        ],
    ),
    MoveForm("turn", "Turn the unholy", moves.TurnUndead, [actor(choices.clerics), END_TURN]),
    MoveForm(
        "check",
        "Check",
        moves.Check,
        [
            actor(choices.checkers),
            Field("task", "Task", choices.task, required=True),
            Field("field", "Field", choices.field, preselect=True),
            HIDDEN,
        ],
        _table_odds,
    ),
    form_without_options("rest", "Rest", moves.Rest, choices.resting),
    MoveForm(
        "damage",
        "Harm or heal",
        moves.Damage,
        [
            Field("target", "Who", choices.healable, required=True, many=True),
            _one_of("amount", "How much", map(str, range(1, 11))),
            _one_of("harm", "What kind", Harm),
        ],
    ),
    MoveForm(
        "trap",
        "Set a trap",
        moves.SetTrap,
        [
            Field("damage", "Damage", choices.trap_damage, required=True, preselect=True),
            _one_of("harm", "What kind", [Harm.PHYSICAL, Harm.ELEMENTAL]),
            Field("target", "Whom it hurts", choices.trap_victims, many=True),
        ],
        _trap_forecast,
    ),
)
FORMS = FormSet(_LISTED, main_count=1)
