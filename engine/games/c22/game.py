"""C22 as the shared code sees it."""

from engine.games.c22 import questions
from engine.games.c22.encounters import ENCOUNTERS
from engine.games.c22.lesson import LESSON
from engine.games.c22.model import sheet
from engine.games.c22.model.characters import Adventurer
from engine.games.c22.model.state import C22, Asked
from engine.games.c22.rules import encounters
from engine.model import pregens
from engine.model.game import ROUNDS, Checks, Game, Orders, SheetFormat, TurnOrder, without_hands

GAME: Game[C22, Adventurer] = Game(
    title="C22",
    state=C22,
    commands=ROUNDS | {"check": "/c22 check", "attack": "/c22 attack"},
    sheets=SheetFormat(
        template=sheet.TEMPLATE,
        keys=sheet.KEYS,
        read=sheet.read,
        write=sheet.write,
        ratings=("Health",),
        notes=sheet.notes,
        pregens=lambda _table: pregens.load(__package__),
        is_experienced=lambda one: one.level > 1 or bool(one.upgrades or one.points),
        has_earned=lambda _character: True,  # There is no budget to check a new sheet against.
    ),
    turns=TurnOrder(
        rank=encounters.rank,
        line_up=encounters.line_up,
        note=lambda table, character: table.initiative[character.id].shown,
        begin_turn=encounters.begin_turn,
        end_turn=encounters.end_turn,
    ),
    cards=without_hands("C22 has no hands: everyone draws from their own deck. /c22 deck shows yours."),
    checks=Checks(kinds=questions.general_skills, answers=questions.called, number=("difficulty", 0)),
    orders=Orders(
        kinds=tuple(Asked), available=lambda _table, _seat: questions.ORDERS, usual=questions.usual_orders
    ),
    encounters=ENCOUNTERS,
    lesson=LESSON,
    question=questions.question,
    prompt_keys=questions.prompt_keys,
    follow_ups=tuple(Asked),
    clean_up=encounters.clean_up,
    end_session=encounters.end_session,
    losses=encounters.losses,
)
