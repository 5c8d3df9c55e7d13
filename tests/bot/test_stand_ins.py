"""Practice games and NPCs that play themselves, through the real bot."""

import pytest

from engine.model.registry import game_named
from tests.engine.test_stand_ins import FIGHTS, LESSONS
from tests.support.server import buttons_of, labels_of, said, text_of
from tests.support.simulation import next_move
from tests.support.tables import FRAIL_BARON
from tests.support.taps import Newcomer


async def let_stand_ins_play(server):
    while server.sql("SELECT 1 FROM tables WHERE stand_in_at"):
        await server.wait(seconds=2)


@pytest.mark.slow
@pytest.mark.parametrize("game", LESSONS)
async def test_a_practice_is_finished_by_taps_and_leads_to_a_real_table(server, game):
    await server.play(server.ann, "table practice", game=game)
    used, newcomer = server.note_commands(), Newcomer(server, server.ann)
    while not server.state().closed:
        await newcomer.answer()
        await let_stand_ins_play(server)
        assert newcomer.taps < 150
    assert ("The practice is over" in server.last(), used) == (True, set())
    lesson = game_named(game).lesson
    assert any(ending and ending in server.last() for ending in (lesson.won, lesson.lost))
    await server.tap(server.ann, "Open a real table")
    await server.tap(server.bo, "Join")
    assert (server.state().practice, server.state().seats) == (None, [1, 2])
    assert (len(server.sql("SELECT id FROM tables")), server.boards()[1:]) == (1, [])


@pytest.mark.slow
@pytest.mark.parametrize("game", LESSONS)
async def test_a_practice_that_is_left_gets_defaults_and_then_pauses(server, game):
    await server.play(server.ann, "table practice", game=game)
    for _ in range(4):
        await server.wait(hours=25)
    table = server.state()
    assert (bool(table.played_by(1)), bool(table.pacing.paused) or table.closed) == (True, True)
    moves = server.moves()
    await server.wait(hours=100)
    assert server.moves() == moves


async def test_a_practice_is_one_persons_and_never_displaces_a_real_table(server):
    await server.play(server.ann, "table practice", game="red23")
    assert "practice game" in await server.read(server.bo, "table join")
    assert "in the middle" in await server.read(server.bo, "table open", game="plain")
    await server.slash(server.ann, "table open", game="plain")
    assert "already open" in await server.read(server.ann, "table practice", game="red23")
    assert server.sql("SELECT game FROM tables") == [("plain",)]


async def test_a_practice_that_is_over_hides_no_closed_campaign_and_is_not_kept(server):
    await server.sit_down()
    await server.play(server.gm, "table close")
    for game in ("c22", "fantasy"):
        await server.wait(seconds=60)
        await server.slash(server.ann, "table practice", game=game)
        assert "reopen" not in await server.play(server.ann, "table close")
    await server.play(server.gm, "table reopen")
    assert server.sql("SELECT game, open FROM tables ORDER BY open") == [("fantasy", 0), ("red23", 1)]


async def test_a_practice_takes_no_thread_that_a_table_plays_in(server):
    await server.deal_in()
    docks, spare = await server.thread("docks"), await server.thread("spare")
    await server.play(server.gm, "scene start", docks, setting="The docks")
    assert "new thread" in await server.read(server.bo, "table practice", docks, game="c22")
    await server.play(server.bo, "table practice", spare, game="c22")


async def test_stand_ins_move_one_at_a_time_and_carry_on_after_a_restart(server):
    await server.play(server.ann, "table practice", game="red23")
    await server.tap(server.ann, "Vesper")
    moves = server.moves()
    await server.restart()
    for made in (1, 2):
        await server.wait(seconds=2)
        assert server.moves() == moves + made


async def test_a_learner_who_is_forgotten_leaves_no_game_running(server):
    await server.play(server.ann, "table practice", game="red23")
    await server.tap(server.ann, "Vesper")
    asked = (await server.slash(server.ann, "me forget")).response.message
    await server.ann.click(asked, custom_id=buttons_of(asked)[0].custom_id)
    assert (server.state().closed, server.sql("SELECT stand_in_at FROM tables")) == (True, [(None,)])


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("session start", {}),
        ("character pregen", {"name": "Ohmlet"}),
        (
            "character import",
            {
                "file": ("a.txt", FRAIL_BARON.replace("Baron Verdigris", "Clockwork Sheep").encode()),
                "veteran": True,
            },
        ),
    ],
)
async def test_a_practice_goes_on_when_the_learner_gets_ahead_of_its_story(server, command, options):
    await server.play(server.ann, "table practice", game="red23")
    await server.tap(server.ann, "Vesper")
    await server.play(server.ann, command, **options)
    for _ in range(20):
        await server.wait(seconds=2)
        if server.state().rounds:
            break
        await server.slash(server.ann, "table force")
    assert server.state().rounds
    assert any("one minute to six" in text_of(post) for post in server.posts())


async def test_a_learner_who_ends_the_session_is_told_of_no_victory(server):
    await server.play(server.ann, "table practice", game="red23")
    await server.tap(server.ann, "Vesper")
    await let_stand_ins_play(server)
    await server.slash(server.ann, "session end")
    await server.tap(server.ann, "End session")
    await let_stand_ins_play(server)
    assert "The practice is over" in server.last()
    assert game_named("red23").lesson.won not in server.last()


async def to_an_npcs_turn(server, game, encounter):
    """Start a fight, with the GM's hand on every NPC, and have the heroes pass."""
    await server.begin(game)
    await server.play(server.gm, "turn start", encounter=encounter)
    while not any((table := server.state()).characters[one].npc for one in server.state().rounds.active):
        await server.play(server.gm, "table force")
    return table


@pytest.mark.parametrize(
    ("game", "encounter"), [one for one in FIGHTS if one[1] == game_named(one[0]).encounters[-1].id]
)
async def test_npcs_play_themselves_with_no_ping_for_the_gm_until_taken_back(server, game, encounter):
    await to_an_npcs_turn(server, game, encounter)
    await server.tap(server.gm, "Stand-in…")
    assert "rest of the fight" in said(await server.tap(server.gm, "Stand-in"))
    pings, moves = len(server.pings(server.gm)), server.moves()
    await let_stand_ins_play(server)
    assert (server.moves() > moves, len(server.pings(server.gm))) == (True, pings)
    assert any("Played by the stand-in, for Gwen" in text_of(post) for post in server.posts())
    assert next_move(server.state())[0].key.seat != server.seat(server.gm)
    assert "Gwen, can hand NPCs" in said(await server.tap(server.ann, "GM: take over"))
    await server.tap(server.gm, "GM: take over")
    assert not any("GM: take over" in labels_of(post) for post in server.public())


async def test_undoing_the_stand_ins_move_takes_the_npcs_back_and_calls_the_gm(server):
    await to_an_npcs_turn(server, *FIGHTS[0])
    await server.play(server.gm, "turn stand-in")
    assert "turn" not in server.asking()
    await server.wait(seconds=2)
    await server.play(server.gm, "undo")
    moves = server.moves()
    await server.wait(seconds=10)
    assert (server.moves(), "turn" in server.asking()) == (moves, True)


async def test_an_npc_who_is_handed_over_for_a_turn_comes_back_when_it_ends(server):
    table = await to_an_npcs_turn(server, *FIGHTS[0])
    npc = table.characters[table.rounds.active[0]]
    await server.play(server.gm, "turn stand-in", characters=npc.name, span="turn")
    assert server.state().pacing.handed == {npc.id: "turn"}
    await server.play(server.gm, "turn end", character=npc.name)
    assert server.state().pacing.handed == {}
