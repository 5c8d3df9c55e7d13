"""`/roll`, and rolling by taps."""

import re

import pytest

from engine.cards.verify import verify
from engine.menus.forms import END_TURN
from engine.model.registry import GAME_KEYS
from engine.play.views import view_for
from tests.bot.book.reading import book_for, story_of
from tests.support.server import said, text_of
from tests.support.taps import Tapper

TOTAL = re.compile(r" = \*\*(-?[0-9]+)\*\*$", re.MULTILINE)


@pytest.mark.parametrize(
    ("dice", "throws", "shown"),
    [
        ("3d6kh2+2 to climb", (5, 2, 6), "Vesper rolls **to climb**: 3d6kh2 (5, ~~2~~, 6) + 2 = **13**"),
        ("2d6!*2", (6, 1, 3), "Vesper rolls 2d6! (6!, 3, 1) × 2 = **20**"),
        ("2d6ro1", (1, 3, 4), "2d6ro1 (~~1~~→4, 3) = **7**"),
        ("3d6t5f1", (5, 1, 6), "3d6t5f1 (5✓, 1✗, 6✓) = **1**"),
        ("2 1d6", (5, 1), "Vesper rolls **2 times**:\n1d6 (5) = **5**\n1d6 (1) = **1**"),
        (
            "sw6+1",
            (6, 3, 2),
            "against 4: **Success, with 1 raise**\nd6 (6!+3) or ~~wild d6 (2)~~ + 1 = **10**",
        ),
        ("sw6", (1, 1), "**Critical failure**"),
    ],
)
async def test_every_die_is_shown(fight, dice, throws, shown):
    fight.load_dice(*throws)
    assert shown in await fight.play(fight.ann, "roll", dice=dice)


@pytest.mark.parametrize("game", GAME_KEYS)
async def test_every_table_rolls_by_command_and_by_taps_and_its_audit_file_verifies(server, game):
    await server.begin(game)
    assert TOTAL.search(await server.play(server.ann, "roll", dice="d1000000 + 4dF + 2d6!"))
    await server.read(server.bo, "help")
    await Tapper(server, server.bo).tap("Story…", "Roll dice…", "Roll dice")
    assert "rolls 1d6 (" in server.last()
    file = verify(server.attached(await server.end_session())[1])
    assert 1_000_000 in [one.sides for move in file.moves for one in move.records if one.kind == "roll"]


async def test_a_roll_between_sessions_is_a_move_that_leaves_the_stream_alone(server):
    await server.sit_down()
    chance = server.state().chance
    first, second = [await server.play(server.ann, "roll", dice="d1000000") for _ in range(2)]
    assert "in no audit file" in first
    assert TOTAL.findall(first) != TOTAL.findall(second)
    assert server.state().chance == chance
    assert "only the host" in await server.read(server.ann, "undo")
    await server.play(server.gm, "deal")
    assert verify(server.attached(await server.end_session())[1]).session == 1


async def test_a_hidden_roll_is_for_its_maker_and_the_gm_until_it_is_revealed(fight):
    await fight.play_secretly(fight.ann, "roll", dice="d20 pickpocket", hidden=True)
    assert "pickpocket" in fight.everything_sent_to(fight.gm)
    assert "pickpocket" not in fight.everything_sent_to(fight.bo) + await book_for(fight, fight.bo)
    await fight.tap(fight.ann, "Reveal")
    assert "**pickpocket**: d20 (" in fight.last()


async def test_after_the_host_undoes_a_roll_the_same_dice_come_up(fight):
    first = await fight.play(fight.ann, "roll", dice="20d20")
    assert "only the host" in await fight.read(fight.ann, "undo")
    await fight.play(fight.gm, "undo")
    assert TOTAL.findall(await fight.play(fight.ann, "roll", dice="20d20")) == TOTAL.findall(first)


async def test_rolls_in_a_turn_share_its_post(turn):
    await turn.play(turn.ann, "roll", dice="d20 first")
    await turn.play(turn.ann, "roll", dice="d20 second")
    assert len(TOTAL.findall(turn.last())) == 2


async def test_a_cover_rolls_in_a_thread_for_the_character_that_they_play(fight):
    thread = await fight.thread("Cellar")
    await fight.play(fight.ann, "me away", cover=fight.bo)
    await fight.play(fight.bo, "roll", thread, dice="d6", character="Vesper")
    assert "Vesper rolls d6" in fight.last(thread)


async def test_a_refused_roll_changes_nothing_and_hands_back_its_text(fight):
    answer = await fight.read(fight.ann, "roll", dice="d1!", text="I leap.")
    assert "never end" in answer
    assert "I leap." in answer


async def test_the_largest_roll_is_posted_whole_with_or_without_a_seat(fight):
    for who in (fight.ann, fight.member("Dee")):
        seen = len(fight.env.backend.transcript)
        await fight.slash(who, "roll", dice="100d1000000rr<500000kh1", text="x" * 2000)
        posted = "\n".join(map(text_of, fight.changed_since(seen)))
        assert (len(re.findall(r"[0-9~],", posted)), len(TOTAL.findall(posted))) == (99, 1)


async def test_with_no_table_a_roll_is_public_pings_nobody_and_is_not_stored(server):
    result = await server.slash(server.ann, "roll", dice=f"2d6 # @everyone <@{server.bo.id}>", text="@here")
    assert TOTAL.search(said(result))
    assert "not recorded" in said(result)
    assert (result.response.ephemeral, server.notifications(), server.moves()) == (False, [], 0)
    assert TOTAL.search(await server.read(server.ann, "roll", dice="d6", hidden=True))


async def test_with_no_table_the_rate_limit_holds(server):
    await server.restart(rate_limit=2)
    answers = [said(await server.slash(server.ann, "roll", dice="d6")) for _ in range(3)]
    assert ["The limit is" in one for one in answers] == [False, False, True]


async def test_a_savage_worlds_attack_takes_only_taps(server):
    await server.begin("plain")
    ann = Tapper(server, server.ann)
    await ann.open("Trait roll")
    for heading, label in (("Trait die", "d6"), ("Modifier", "+2"), ("Target", "5")):
        await ann.choose(heading, label)
    server.load_dice(6, 1, 2)
    await ann.tap("Trait roll")
    assert "against 5: **Success, with 1 raise**" in server.last()
    await ann.open("Roll dice")
    await ann.choose("Second die", "d6")
    await ann.choose("Acing")
    await ann.tap("More choices")
    await ann.choose("Modifier", "−1")
    server.load_dice(6, 2, 3)
    await ann.tap("Roll dice")
    assert "1d6! (6!, 2) + d6! (3) − 1 = **10**" in server.last()


async def test_the_book_gives_a_roll_in_brief_or_with_every_die(fight):
    fight.load_dice(5, 2, 6)
    await fight.play(fight.ann, "roll", dice="3d6kh2+2 Climbing", text="I climb.")
    assert "~ Vesper rolls Climbing: 3d6kh2 + 2 → 13" in story_of(await book_for(fight, fight.bo))
    assert "(5, <s>2</s>, 6)" in await book_for(fight, fight.bo, rules="full")


async def test_a_roll_offers_to_end_no_turn_in_a_game_without_rounds(scene):
    view = view_for(scene.state(), scene.seat(scene.ann))
    assert view.table.has_turn(view.table.character("Brine"))
    assert list(END_TURN.offered(view, {})) == []
