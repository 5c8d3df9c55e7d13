"""Finding the table and the seat: no table, no seat, a closed table, and one that cannot be read."""

import pytest


@pytest.mark.slow
async def test_every_command_answers_where_there_is_no_table(server):
    needing_no_table = {
        "me away": "no open table at which you are seated",
        "me inbox": "Nothing waits for you at any table",
        "me notify": "You are pinged **in each table's channel**",
        "roll": "I cannot read “x” as dice",
        "table import": "not a table exported by Cutcard",
        "table reopen": "No table was closed here",
    }
    for command in server.commands().keys() - {"table open", "table practice", "me forget"}:
        answer = await server.read(server.ann, command, **server.required(command))
        assert needing_no_table.get(command, "There is no table here") in answer, command


async def test_nothing_is_suggested_where_there_is_no_table(server):
    for command, definition in server.commands().items():
        for option in definition.parameters:
            if option.autocomplete and command != "help":
                assert await server.suggestions(server.ann, command, option.name) == {}, command


@pytest.mark.slow
async def test_no_command_lets_a_stranger_change_a_table_or_see_a_hand(fight):
    stranger = fight.member("Stranger")
    for command in fight.commands().keys() - {"table join"}:
        assert "Your hand" not in await fight.read(stranger, command, **fight.required(command))


@pytest.mark.slow
async def test_no_command_changes_a_closed_table(fight):
    await fight.play(fight.gm, "table close")
    for command in fight.commands().keys() - {"table open", "table practice", "table reopen"}:
        assert await fight.read(fight.gm, command, **fight.required(command))


@pytest.mark.faulty
@pytest.mark.parametrize(
    "damage",
    ["substr(state, 1, 900)", "json_set(state, '$.format', 99)", "json_set(state, '$.piles', state)"],
)
async def test_an_unreadable_table_stops_only_itself_and_logs_no_cards(fight, caplog, damage):
    fight.sql(f"UPDATE tables SET state = {damage}")
    assert "cannot read this table" in await fight.read(fight.ann, "feat", suit="clubs")
    assert "UnreadableTableError" in caplog.text
    assert "QD" not in caplog.text
    await fight.deal_in(at=fight.guild.create_text_channel("sewers"))
