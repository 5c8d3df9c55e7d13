"""Nobody is sent a card, a seed or an NPC's sheet that is not theirs, and none is logged."""

import json
import logging
import re

import pytest

from tests.support.server import text_of


async def ask_to_see_everything(server, who):
    """Ask to see all there is to see, and return the autocomplete suggestions."""
    for command in ("hand", "table status", "turn take", "chip bank", "help", "table settings"):
        await server.slash(who, command)
    for command in ("character show", "character export", "character edit"):
        assert not (await server.slash(who, command, character="Baron")).modal or who is server.gm
    for label in ("Assist", "Other defences…", "Other ways…", "Details", "Recap"):
        await server.tap(who, label)
    suggested = []
    for command, definition in server.commands().items():
        names = {option.name for option in definition.parameters}
        for option in (option.name for option in definition.parameters if option.autocomplete):
            for filled in ({}, dict.fromkeys(names & {"character", "target"} - {option}, "Baron")):
                suggested += await who.autocomplete(server.channel, command, option, "", **filled)
    return json.dumps(suggested, ensure_ascii=False)


async def play_with_secrets(server):
    """Deal, attack the Baron, and have Cy leave. Return the hand that each person was dealt."""
    await server.deal_in()
    held = {who: server.hand(who) for who in server.everyone}
    await server.play(server.ann, "feat", suit="clubs", target="Baron")
    await server.play(server.ann, "chip attack", target="Baron")
    await server.play(server.cy, "table leave")
    await server.wait(seconds=10)  # For the board.
    return held


@pytest.mark.slow
async def test_nobody_is_sent_what_is_not_theirs(server, caplog):
    """The GM looks first, so that whatever that made public is among what the others have been sent."""
    caplog.set_level(logging.DEBUG, logger="bot")
    held = await play_with_secrets(server)
    state = server.state()
    for who in (*server.everyone, server.member("Onlooker")):
        seen = await ask_to_see_everything(server, who) + server.everything_sent_to(who)
        check_that_only_these_cards_were_seen(held.get(who, []), seen, state)
        assert state.chance.seed not in seen
        assert bool(re.search("Sabre|Corroding|Statue Still", seen)) == (who is server.gm), who.name
    check_that_the_logs_hold_no_secret(server, caplog, held)


def check_that_only_these_cards_were_seen(mine, seen, state):
    assert all(card.shown in seen for card in mine)
    others = [card for pile in state.piles.values() for card in pile if card not in mine]
    assert len(others) == 54 - len(mine)
    assert [card for card in others if re.search(rf'(?<!\w){card.shown}|[":]{card.code}"', seen)] == []


def check_that_the_logs_hold_no_secret(server, caplog, held):
    logs = caplog.text + str(server.sql("SELECT text, narration FROM log"))
    assert "move 13" in logs
    cards = [card for hand in held.values() for card in hand]
    assert [card for card in cards if card.shown in logs or f'"{card}"' in logs] == []
    assert not re.search("Sabre|Gwen|Ann", logs)


async def test_the_state_names_seats_and_not_people(fight):
    ((state,),) = fight.sql("SELECT state FROM tables")
    assert not any(str(who.id) in state or who.name in state for who in (fight.gm, fight.ann))


@pytest.fixture
async def undone(fight):
    """A server where played cards were undone back into hands, with XP colours picked and an NPC changed."""
    gm, ann, bo, cy = fight.everyone
    fight.stack(top="9H")
    await fight.slash(bo, "xp pick", color="blue")
    await fight.play(ann, "feat", suit="diamonds", card="QD", trait="Perfect", text="I remember the code.")
    await fight.play(cy, "assist", card="7C")
    await fight.tap(cy, "Blue")
    before = {post.id for post in fight.public()}
    assert "Already seen: 1 card drawn and 2 cards played" in await fight.play(gm, "undo", count=3)
    fight.undo_posts = "".join(text_of(post) for post in fight.public() if post.id not in before)
    await fight.play(gm, "table adjust", what="Card to hand", value="9H", player=cy)
    await fight.play(ann, "feat", suit="clubs", card="8C")
    await fight.play_secretly(gm, "table adjust", what="Baron Verdigris Traits", value="Secretly Kind")
    return fight


def secrets_in(text, server):
    held = [card.shown for who in server.everyone for card in server.hand(who)]
    assert {"Q♦", "7♣", "9♥"} <= set(held)
    words = re.findall("Secretly Kind|remember the code|(?:picks?|picked|colour is) (?:Red|White|Blue)", text)
    return [card for card in held if card in text] + words


async def test_the_post_of_an_undo_repeats_no_secret(undone):
    assert "takes back" in undone.undo_posts
    assert secrets_in(undone.undo_posts, undone) == []


async def test_the_transcript_and_the_recap_hold_no_secret_and_nothing_that_was_undone(undone):
    transcript = (await undone.download(undone.bo, "table transcript"))[1].decode()
    assert "8♣" in transcript
    assert secrets_in(transcript, undone) == []
    assert secrets_in(await undone.read(undone.bo, "table recap"), undone) == []


async def test_not_even_the_gm_is_shown_a_players_xp_colour(undone):
    assert "Blue" not in await undone.read(undone.gm, "xp show")


async def test_an_export_holds_no_card_colour_or_seed(undone):
    await undone.end_session()
    await undone.slash(undone.ann, "xp pick", color="blue")
    _, exported = await undone.download(undone.gm, "table export")
    assert not re.search("blue|hand|seed|[♣♦♥♠]", exported.decode().lower().replace("hands", ""))


async def test_what_is_typed_in_a_private_thread_amends_no_whisper(fight):
    vault = await fight.thread("vault", private=True, members=[fight.gm, fight.ann])
    await fight.play(fight.ann, "whisper", player=fight.cy, text="Psst.")
    assert "in the table's channel" in await fight.read(
        fight.ann, "table amend", vault, text="The code is 7."
    )
