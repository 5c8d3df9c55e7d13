"""A call says what is wanted, and goes when it is answered."""

from tests.support.server import buttons_of, is_call, labels_of, said


def calls(server):
    return [message.content for message in server.public() if is_call(message)]


async def test_a_notification_says_what_is_wanted(turn):
    assert turn.pings(turn.ann)[-1] == f"{turn.ann.mention} Vesper's turn"
    await turn.play(turn.ann, "feat", suit="clubs", target="Baron")
    assert turn.pings(turn.gm) == [f"{turn.gm.mention} Vesper attacks Baron Verdigris: defend"]


async def test_a_call_goes_when_it_is_answered_and_leaves_nothing_stored(turn):
    await turn.tap(turn.ann, "End turn")
    assert calls(turn) == [f"{turn.bo.mention} Kiln's turn"]
    assert turn.sql("SELECT count(*) FROM posts") == [(len(turn.public()),)]


async def test_a_post_that_was_a_call_sheds_its_ping_and_its_answers(turn):
    await turn.play(turn.ann, "feat", suit="clubs", target="Baron")
    assert "Defend" in labels_of(turn.last_post())
    await turn.play(turn.gm, "defend", using="Physical")
    assert (turn.last_post().content, "Defend" in labels_of(turn.last_post())) == ("", False)


async def test_a_reminder_takes_the_place_of_the_call(turn):
    first = turn.public()[-1].id
    await turn.wait(12.1)
    assert (calls(turn), turn.public()[-1].id > first) == ([f"{turn.ann.mention} Vesper's turn"], True)


async def test_a_call_that_someone_deleted_is_no_trouble_when_it_is_answered(turn):
    await turn.public()[-1].delete()
    await turn.play(turn.ann, "turn end")
    assert (calls(turn), turn.sql("SELECT * FROM outbox")) == ([f"{turn.bo.mention} Kiln's turn"], [])


async def test_a_button_that_is_pressed_late_explains_itself(turn):
    with turn.held_back() as late:
        result = await turn.tap(turn.ann, "End turn")
    await turn.play(turn.ann, "turn end")
    turn.deliver(late[0])
    await turn.env.settle()
    assert (result.response.ephemeral, "Move 16" in said(result)) == (True, True)


async def test_a_closed_table_has_no_call_and_no_button_but_its_books(turn):
    await turn.slash(turn.gm, "table close")
    assert [button.label for message in turn.public() for button in buttons_of(message)] == ["Read the book"]


async def test_a_drawn_result_with_no_narration_offers_it_until_its_maker_moves_again(server):
    await server.play(server.gm, "table open", game="c22")
    await server.play(server.gm, "character pregen", name="Tamsin", npc=False)
    await server.play(server.gm, "session start")
    skill = next(iter((await server.suggestions(server.gm, "c22 check", "skill")).values()))
    await server.play(server.gm, "c22 check", skill=skill)
    assert "Narrate" in labels_of(server.last_post())
    await server.fill(server.gm, await server.tap(server.gm, "Narrate"), "Over the wall, and only just.")
    assert "Over the wall, and only just." in server.last()
    await server.play(server.gm, "c22 check", skill=skill, text="And down again.")
    assert not any("Narrate" in labels_of(post) for post in server.posts())
