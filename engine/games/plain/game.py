"""The plain table as the shared code sees it: one `Game`, whose parts point to the modules beside this one.

Moves are not listed here. Each is registered where it is written, with `@handler`. The token moves are in
`tokens`, and the `/deck` moves are shared by every game, in `engine.rules.free_cards`.
"""

from engine.games.plain import dealing, export, holding, initiative, sheet, tokens
from engine.games.plain.state import Persona, Plain
from engine.model.game import ROUNDS, Cards, Export, Game, SheetFormat, TurnOrder
from engine.rules.adjust import card_adjustables

GAME: Game[Plain, Persona] = Game(
    title="Plain cards",
    state=Plain,
    commands=ROUNDS | {"check": "/deck draw", "attack": "/deck play", "react": "/deck play"},
    sheets=SheetFormat(
        template=sheet.TEMPLATE, keys=sheet.KEYS, read=sheet.read, write=sheet.write, pregens=sheet.ready_made
    ),
    turns=TurnOrder(
        rank=initiative.rank,
        line_up=initiative.deal,
        note=initiative.note,
        themself=initiative.themself,
        next_round=initiative.next_round,
        end_rounds=initiative.gather,
    ),
    cards=Cards(deal=dealing.deal, free=True, hand_size=lambda table: table.settings.hand_size),
    export=Export(pack=export.pack, unpack=export.unpack, warnings=export.unexported, inherit=export.inherit),
    question=holding.question,
    prompt_keys=holding.prompt_keys,
    clean_up=initiative.clean_up,
    begin_session=dealing.begin_session,
    losses=dealing.losses,
    adjustables=lambda table, seat: [*tokens.adjustables(table, seat), *card_adjustables(table, seat)],
)
