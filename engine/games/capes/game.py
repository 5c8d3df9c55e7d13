"""Capes as the shared code sees it."""

from engine.games.capes import corrections, lesson, orders, prompts, questions
from engine.games.capes.model import sheet
from engine.games.capes.model.characters import Figure
from engine.games.capes.model.state import Capes
from engine.games.capes.rules import claims, pages, scenes, sessions
from engine.model.game import Export, Game, Orders, SheetFormat

GAME: Game[Capes, Figure] = Game(
    title="Capes Lite",
    state=Capes,
    commands={
        "check": "/goal roll",
        "attack": "/goal roll",
        "react": "/goal react",
        "begin": "/scene start",
        "stop": "/scene end",
        "enter": "/scene cast",
        "pass": "/scene pass",
        "skip": "/table force",
    },
    has_gm=False,
    sheets=SheetFormat(
        template=sheet.TEMPLATE,
        keys=sheet.KEYS,
        read=sheet.read,
        write=sheet.write,
        pregens=lambda table: lesson.CAST if table.practice else (),
        has_earned=lambda figure: figure.debt > 0,
        only_reworded=sheet.only_reworded,
    ),
    orders=Orders(
        kinds=orders.KINDS,
        available=orders.orders,
        usual=lambda _table, _seat: orders.USUAL,
        answer=orders.answer_by_order,
    ),
    export=Export(
        pack=sessions.pack,
        unpack=sessions.unpack,
        warnings=sessions.export_warnings,
        inherit=sessions.inherit,
    ),
    lesson=lesson.LESSON,
    question=questions.question,
    prompt_keys=prompts.prompt_keys,
    clean_up=pages.advance,
    end_session=sessions.end,
    losses=sessions.losses,
    seat_left=claims.withdraw,
    require_movable=scenes.require_out_of_scene,
    adjustables=corrections.adjustables,
    current_round=lambda table: table.scene.page.id if table.scene else None,
)
