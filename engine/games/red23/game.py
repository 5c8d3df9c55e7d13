"""red23 as the shared code sees it."""

from collections.abc import Iterator

from engine.cards.card import Suit
from engine.games.red23 import corrections, feat_calls, orders, questions
from engine.games.red23.encounters import ENCOUNTERS
from engine.games.red23.lesson import LESSON
from engine.games.red23.model import sheet
from engine.games.red23.model.characters import Hero
from engine.games.red23.model.settings import ATTRIBUTES
from engine.games.red23.model.state import PromptKind, Red23
from engine.games.red23.rules import complications, damage, hands, initiative, results, sessions
from engine.model import pregens
from engine.model.events import Event
from engine.model.game import ROUNDS, Cards, Checks, Export, Game, Orders, SheetFormat, TurnOrder


def _clean_up(table: Red23) -> Iterator[Event]:
    table.initiative = table.of_members(table.initiative)
    damage.clean_up(table)
    yield from results.clean_up(table)
    yield from complications.clean_up(table)


GAME: Game[Red23, Hero] = Game(
    title="red23",
    state=Red23,
    commands=ROUNDS | {"check": "/feat", "react": "/defend", "attack": "/chip attack"},
    sheets=SheetFormat(
        template=sheet.TEMPLATE,
        keys=sheet.KEYS,
        read=sheet.read,
        write=sheet.write,
        ratings=tuple(ATTRIBUTES.values()),
        key_names=lambda table: {ATTRIBUTES[Suit.SPADES]: table.settings.spades_name},
        notes=sheet.notes,
        pregens=lambda _table: pregens.load(__package__),
        has_earned=lambda hero: hero.xp > 0,
        is_experienced=lambda hero: hero.xp > 0,
        only_reworded=sheet.only_reworded,
    ),
    turns=TurnOrder(
        rank=initiative.rank,
        line_up=initiative.line_up,
        note=initiative.card_shown,
        picks_place=initiative.has_joker,
        begin_turn=initiative.begin_turn,
        end_turn=initiative.end_turn,
        end_rounds=initiative.end_rounds,
    ),
    cards=Cards(deal=hands.deal, reserve=hands.RESERVE, deal_in=hands.deal_in),
    checks=Checks(kinds=feat_calls.kinds, answers=feat_calls.answers),
    orders=Orders(
        kinds=orders.KINDS, available=orders.available, usual=orders.usual, answer=orders.answer_by_order
    ),
    export=Export(pack=sessions.pack, unpack=sessions.unpack),
    encounters=ENCOUNTERS,
    lesson=LESSON,
    question=questions.question,
    prompt_keys=questions.prompt_keys,
    follow_ups=(PromptKind.DEFEND, PromptKind.TAKE, PromptKind.DAMAGE, PromptKind.SPILL),
    clean_up=_clean_up,
    begin_session=sessions.begin,
    end_session=sessions.end,
    losses=sessions.losses,
    seat_left=hands.note_departure,
    adjustables=corrections.adjustables,
)
