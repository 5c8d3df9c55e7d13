"""Exporting a table, and importing it again."""

import pytest

from engine.games.capes.model import moves as capes
from engine.model import moves
from engine.model.registry import GAME_KEYS
from engine.play import campaign
from engine.play.views import view_for
from tests.support.fuzzing import FIXTURES, accepted, mangled
from tests.support.sessions import cards_session, dice_session, export_of, exported, import_
from tests.support.tables import ANN


def test_a_players_export_has_no_npc_and_nobodys_has_the_seed():
    game = cards_session()
    mine = campaign.export(view_for(game.table, ANN), {}).write()
    assert ("Baron" in mine, "Vesper" in mine, "Baron" in export_of(game)) == (False, True, True)
    assert game.table.chance.seed not in export_of(game)


def test_story_tokens_wait_with_an_imported_character():
    game = dice_session()
    game.table.tokens[4], game.table.inspirations[4] = 2, [5]
    game.table = import_(export_of(game).encode())
    seat = game.table.seats_made + 1
    game.play(seat, moves.Join()).play(1, capes.Frame(setting="Again", salt=1))
    assert "/character assign" in game.refusal(seat, capes.Cast(character="Echo"))
    game.play(1, moves.AssignCharacter(character="Echo", player=seat))
    assert (game.table.tokens_of(seat), game.table.inspirations_of(seat), game.table.scene.number) == (
        2,
        [5],
        2,
    )


@pytest.mark.slow
@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_mangled_export_is_refused_or_else_opens_a_table_that_can_be_saved_and_moved_again(key):
    tables = []
    count = accepted(200, lambda rng: tables.append(import_(mangled(rng, FIXTURES / f"{key}-export-1.json"))))
    assert 0 < count < 200
    for table in tables:
        assert table.clone() == table
        export = exported(table)
        assert exported(import_(export.write().encode())) == export
