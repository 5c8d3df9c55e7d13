"""A move counts whole or not at all, and whatever breaks, its maker is told which."""

import pytest

from engine.base.errors import RuleError
from tests.support.games.red23 import sheet
from tests.support.server import said


def broken(*_arguments, **_keywords):
    raise RuntimeError("broken on purpose")


async def every_command(server, who):
    for command in server.commands():
        yield command, await server.slash(who, command, **server.required(command))


@pytest.mark.slow
@pytest.mark.faulty
@pytest.mark.parametrize("part", ["data.sqlite.database.Database.read", "bot.delivery.reply.messages"])
async def test_every_command_answers_when_reading_or_rendering_fails(fight, monkeypatch, caplog, part):
    with monkeypatch.context() as patch:
        patch.setattr(part, broken)
        patch.setattr("bot.moves.submit.compose", broken)
        async for command, result in every_command(fight, fight.gm):
            if command == "table import":  # It refuses the sample file before it reads the database.
                continue
            if command == "table x-card" and "messages" in part:  # It is posted with no reply to render.
                assert said(result).startswith("The X-card is played")
                continue
            assert result.modal or (result.response.ephemeral and "did not count" in said(result)), command
    assert fight.moves() == 10 + ("messages" in part)
    assert "RuntimeError: broken on purpose" in caplog.text
    await fight.play(fight.ann, "feat", suit="clubs")


DISK_FULL = "CREATE TRIGGER full BEFORE INSERT ON outbox BEGIN SELECT raise(ABORT, 'disk full'); END"


@pytest.mark.slow
@pytest.mark.faulty
async def test_no_move_that_cannot_be_stored_counts_and_each_says_so(fight):
    before = fight.state()
    fight.sql(DISK_FULL)
    told = {
        command
        async for command, result in every_command(fight, fight.gm)
        if not result.modal and "did not count" in said(result)
    }
    legal_now = {
        *("table leave", "table host", "table nudge", "table pause", "table close", "me away", "turn start"),
        *("character pregen", "deal", "deck draw", "deck peek", "deck shuffle", "deck steal", "token clock"),
        *("feat", "mooks add", "mooks remove", "scene start", "scene spotlight", "whisper", "table x-card"),
    }
    assert told == legal_now
    assert (fight.state(), fight.moves()) == (before, 10)
    fight.sql("DROP TRIGGER full")
    await fight.play(fight.ann, "feat", suit="clubs")


@pytest.mark.faulty
async def test_a_move_that_cannot_be_stored_hands_back_what_was_typed(fight):
    before = fight.state()
    fight.sql(DISK_FULL)
    result = await fight.slash(fight.ann, "feat", suit="clubs", text="A long speech")
    assert "did not count" in said(result)
    assert fight.attached(result.response)[1] == b"A long speech"
    result = await fight.fill(fight.ann, await fight.slash(fight.ann, "character create"), sheet("Brick"))
    assert fight.attached(result.response)[1] == sheet("Brick").encode()
    assert (fight.state(), fight.moves()) == (before, 10)


@pytest.mark.faulty
async def test_a_fault_after_the_commit_says_that_the_move_counted(fight, monkeypatch):
    monkeypatch.setattr("bot.delivery.edits.Edits.post_by_reply", broken)
    assert "Move 11 counted" in said(await fight.slash(fight.ann, "feat", suit="clubs"))
    assert "Physical 5 = " in fight.last()


async def test_a_move_that_is_refused_half_way_leaves_nothing_behind(fight, monkeypatch):
    await fight.play(fight.bo, "feat", suit="clubs")
    before = fight.hand(fight.ann)

    def refuse_late(*_arguments, **_options):
        raise RuleError("On second thoughts, no.")

    with monkeypatch.context() as patch:
        # The card has been played by the time that the check is made.
        patch.setattr("engine.games.red23.rules.checks.make", refuse_late)
        assert "second thoughts" in await fight.read(fight.ann, "feat", suit="clubs", card="8C")
    await fight.play(fight.cy, "feat", suit="clubs")
    assert (fight.hand(fight.ann), sorted(fight.state().checks)) == (before, [11, 12])


@pytest.mark.faulty
async def test_a_move_that_was_not_stored_is_not_built_on(fight):
    await fight.play(fight.bo, "feat", suit="clubs")
    fight.sql("CREATE TRIGGER full BEFORE INSERT ON log BEGIN SELECT raise(ABORT, 'disk full'); END")
    assert "did not count" in said(await fight.slash(fight.ann, "feat", suit="clubs", card="8C"))
    fight.sql("DROP TRIGGER full")
    assert "8♣" in await fight.read(fight.ann, "hand")
    assert "Move 12" in await fight.play(fight.ann, "feat", suit="clubs", card="8C")
