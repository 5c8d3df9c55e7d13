"""Fantasy Core as the shared code sees it."""

from engine.games.fantasy import questions
from engine.games.fantasy.encounters import ENCOUNTERS
from engine.games.fantasy.lesson import LESSON
from engine.games.fantasy.model import sheet
from engine.games.fantasy.model.characters import Being, Stat
from engine.games.fantasy.model.state import Asked, Fantasy
from engine.games.fantasy.rules import ready_made, upkeep
from engine.model.game import ROUNDS, Checks, Game, Orders, SheetFormat, TurnOrder, without_hands
from engine.rules import adjust

GAME: Game[Fantasy, Being] = Game(
    title="Fantasy Core",
    state=Fantasy,
    commands=ROUNDS | {"check": "/fantasy check", "attack": "/fantasy fight", "react": "/fantasy fate"},
    sheets=SheetFormat(
        template=sheet.TEMPLATE,
        keys=sheet.KEYS,
        read=sheet.read,
        write=sheet.write,
        ratings=tuple(Stat),
        pregens=ready_made.on_offer,
        has_earned=sheet.has_earned,
    ),
    turns=TurnOrder(
        # Combat is simultaneous. The party declares first, and then the DM for whoever is left.
        rank=lambda _table, being: (being.npc, being.id),
        next_round=upkeep.next_round,
        end_rounds=upkeep.end_encounter,
    ),
    cards=without_hands("Fantasy Core has no hands: everyone draws from the one deck."),
    checks=Checks(kinds=lambda _table: questions.CALLABLE, answers=questions.called),
    orders=Orders(
        kinds=(Asked.FATE, Asked.DISARM),
        available=lambda _table, _seat: questions.ORDERS,
        usual=questions.usual_orders,
        answer=questions.ordered,
    ),
    encounters=ENCOUNTERS,
    lesson=LESSON,
    question=questions.question,
    prompt_keys=questions.prompt_keys,
    follow_ups=(Asked.FATE, Asked.DISARM, Asked.REST),
    clean_up=upkeep.clean_up,
    begin_session=upkeep.begin_session,
    end_session=upkeep.end_session,
    losses=upkeep.losses,
    adjustables=lambda table, seat: [one for one in adjust.card_adjustables(table, seat) if not one.personal],
)
