"""The forms that every game has."""

from functools import partial

from engine.base import limits
from engine.base.errors import passes
from engine.base.names import Choice
from engine.base.text import split_list
from engine.menus import cards, choices, clocks, dice
from engine.menus.choices import Choices, Values, everyone, pregens
from engine.menus.forms import (
    HIDDEN,
    OFF_STAGE,
    Field,
    MoveForm,
    TypedField,
    form_without_options,
    forms_of,
    without_when,
)
from engine.model import moves
from engine.model.moves import Move
from engine.model.table import AnyTable
from engine.play.views import AnyView
from engine.rules import calls, covers, encounters, handing_over, turns
from engine.story import posts, scenes, secrets, stage


def _npcs(view: AnyView, _values: Values) -> Choices:
    return pregens(view, {"npc": True})


def _heroes(view: AnyView, _values: Values) -> Choices:
    """The panel offers a hero only to a player who has none yet. The command lets anyone take more."""
    needed = view.seat != view.table.gm and not view.table.played_by(view.seat)
    return pregens(view, {"npc": False}) if needed else []


def _can_start_rounds(view: AnyView, _values: Values) -> Choices:
    turns.require_may_start(view.table, view.seat)
    out_of_cards = view.sizes and not view.drawable  # Initiative may need a card.
    return [Choice("rounds", "", None)] if view.game.turns and not out_of_cards else []


def _can_stop_rounds(view: AnyView, _values: Values) -> Choices:
    turns.require_may_stop(view.table, view.seat)
    return [Choice("rounds", "", None)]


def _spans(view: AnyView, values: Values) -> Choices:
    choices.handable(view, values)
    labels = {"fight": "For the rest of the fight", "turn": "For one turn"}
    labels |= {"off": "Take them back"} if view.table.pacing.handed else {}
    return [Choice(key, label, key) for key, label in labels.items()]


SHARED = (
    MoveForm(
        "pregen", "Take a character", moves.TakePregen, [Field("name", "Ready-made", _heroes, required=True)]
    ),
    MoveForm(
        "rounds",
        "Start rounds",
        partial(without_when, moves.StartRounds),
        [
            Field("when", "", _can_start_rounds, required=True),
            Field("without", "Leave out", everyone, many=True),
        ],
    ),
    MoveForm(
        "npc",
        "Add an NPC",
        partial(moves.TakePregen, npc=True),
        [Field("name", "Ready-made", _npcs, required=True, preselect=True), OFF_STAGE],
    ),
    MoveForm(
        "encounter",
        "Ready-made fight",
        encounters.StartEncounter,
        [Field("name", "Encounter", choices.encounters, required=True, preselect=True)],
    ),
    MoveForm(
        "stand-in",
        "Stand-in",
        handing_over.HandOver,
        [
            Field("span", "For how long", _spans, required=True, preselect=True),
            Field("characters", "All the NPCs, or only…", choices.handable, many=True),
        ],
    ),
    clocks.MOVE,
    form_without_options("stop", "Stop rounds", moves.StopRounds, _can_stop_rounds),
)
"""Those that **My moves** lists, beside the game's own."""


def _where(view: AnyView, _values: Values) -> Choices:
    scenes.require_may_lead(view.table, view.seat, "start a scene")
    if view.table.scene_place or view.table.next_framer not in {None, view.seat}:
        return []
    labels = {"here": "Here", "public": "In a new thread", "private": "In a new private thread"}
    return [Choice(key, label, key) for key, label in labels.items()]


def _scene(where: str, players: str = "", **others: str | None) -> Move:
    options = {"new_thread": None if where == "here" else where, "players": split_list(players)}
    return scenes.StartScene.model_validate(options | others)


def _spotlightable(view: AnyView, values: Values) -> Choices:
    offered = [Choice("all", "Every player", None), *choices.players(view, values)]
    return [one for one in offered if passes(posts.spotlit, view.table, view.seat, _seat(one.id))]


def _seat(choice: str) -> int | None:
    return int(choice) if choice.isdecimal() else None


def _callable(view: AnyView, values: Values) -> Choices:
    calls.callable_checks(view.table, view.seat)
    return choices.pcs(view, values)


def _answerable(view: AnyView, values: Values) -> Choices:
    table = view.table
    character = table.character(values.get("character"))
    return [one for one in choices.checks(view, values) if calls.can_make(table, character, one.id)]


def _covers(view: AnyView, values: Values) -> Choices:
    table = view.table
    willing = [
        one
        for one in choices.players(view, values)
        if passes(covers.require_may_name, table, view.seat, int(one.id))
    ]
    nobody = [] if view.seat in table.pacing.away else [Choice("none", "Nobody: give my defaults", None)]
    return [*nobody, *willing]


STORY = (
    MoveForm(
        "scene",
        "Start a scene",
        _scene,
        [
            Field("where", "Where", _where, required=True, preselect=True),
            Field("players", "Who is in it", choices.players, many=True),
        ],
        typed=TypedField("setting", "Its title, or where it is", most=limits.NOTES),
    ),
    MoveForm(
        "spotlight",
        "Spotlight",
        lambda player, text=None: posts.Spotlight(player=_seat(player), text=text),
        [Field("player", "On", _spotlightable, required=True, preselect=True)],
    ),
    MoveForm(
        "ask",
        "Call for a check",
        moves.CallCheck,
        [
            Field("character", "From", _callable, required=True),
            Field("check", "Check", _answerable, required=True),
            HIDDEN,
        ],
    ),
    MoveForm(
        "speak", "Speak", moves.Say, [Field("character", "As", choices.own, required=True)], needs_text=True
    ),
    MoveForm(
        "whisper",
        "Whisper",
        secrets.Whisper,
        [Field("player", "To", choices.players, required=True), Field("character", "As", choices.speakers)],
        needs_text=True,
    ),
    MoveForm(
        "enter", "Entrance", stage.Enter, [Field("character", "Who enters", choices.entering, required=True)]
    ),
    MoveForm("exit", "Exit", stage.Exit, [Field("character", "Who exits", choices.leaving, required=True)]),
    MoveForm(
        "unmask",
        "Unmask",
        stage.Enter,
        [Field("character", "Who", choices.leaving, required=True)],
        typed=TypedField("name", "Their true name"),
    ),
    clocks.NEW,
    dice.ROLL,
    MoveForm(
        "away",
        "Go away",
        lambda cover, text=None: moves.Away(cover=_seat(cover), text=text),
        [Field("cover", "Who covers for me", _covers, required=True, preselect=True)],
    ),
)
"""Those that the **Story** panel lists."""


def every_form(table: AnyTable) -> list[MoveForm]:
    own = forms_of(table).every
    return [*own, *SHARED, *STORY, *(form for form in cards.FORMS if form not in own)]
