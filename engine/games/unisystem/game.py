"""Unisystem as the shared code sees it."""

from engine.base import limits
from engine.games.unisystem import questions
from engine.games.unisystem.encounters import ENCOUNTERS
from engine.games.unisystem.lesson import LESSON
from engine.games.unisystem.model import sheet
from engine.games.unisystem.model.characters import Member
from engine.games.unisystem.model.state import Asked, Unisystem
from engine.games.unisystem.rules import checks, hands, sessions
from engine.model import pregens
from engine.model.game import ROUNDS, Cards, Checks, Game, Orders, SheetFormat, TurnOrder
from engine.rules import adjust

GAME: Game[Unisystem, Member] = Game(
    title="Unisystem",
    state=Unisystem,
    commands=ROUNDS | {"check": "/unisystem test", "react": "/unisystem test", "attack": "/unisystem damage"},
    sheets=SheetFormat(
        template=sheet.TEMPLATE,
        keys=sheet.KEYS,
        read=sheet.read,
        write=sheet.write,
        ratings=sheet.DERIVED,
        notes=sheet.notes,
        has_earned=lambda member: member.has_extras,
        pregens=lambda table: pregens.load(__package__, "live_pregens" if table.is_live else "pregens"),
    ),
    turns=TurnOrder(rank=lambda _table, character: (character.id,), begin_turn=sessions.begin_turn),
    cards=Cards(deal=hands.gift, reserve=hands.RESERVE),
    checks=Checks(
        kinds=questions.callable_tests, answers=questions.answers_to_call, number=("modifier", -limits.NUMBER)
    ),
    orders=Orders(kinds=questions.ORDERED, available=questions.orders, usual=questions.usual_orders),
    encounters=ENCOUNTERS,
    lesson=LESSON,
    question=questions.question,
    prompt_keys=questions.prompt_keys,
    follow_ups=tuple(Asked),
    clean_up=sessions.clean_up,
    begin_session=hands.deal_owed,
    end_session=sessions.end_session,
    losses=sessions.losses,
    require_movable=checks.require_out_of_tests,
    adjustables=adjust.card_adjustables,
)
