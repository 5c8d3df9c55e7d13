"""Named decks on Discord: two evenings by taps alone, files, and cards too long for one message."""

import json

import pytest

from bot.book import results
from engine.cards.verify import verify
from tests.support.server import field_of, is_board, labels_of, menus_of, said, text_of, unescaped
from tests.support.taps import Tapper

PROMPTS = """\
The well | Who drinks from it after dark?
Salt, and smoke | What was burned, and why?
10 of Lanterns | Which light goes out first?"""


async def sit_down(server):
    """Gwen opens a plain table with no standard deck, and Ann and Bo join. No more commands are typed."""
    await server.play(server.gm, "table open", game="plain")
    typed = server.note_commands()
    gwen, ann, bo = (Tapper(server, who) for who in (server.gm, server.ann, server.bo))
    await ann.tap("Join")
    await bo.tap("Join")
    await server.wait(seconds=10)
    await gwen.open("Set the table")
    await gwen.choose("For", "Decks of our own")
    await gwen.press("Set the table")
    return gwen, ann, bo, typed


async def board(server):
    await server.wait(seconds=10)
    return text_of(next(filter(is_board, server.newest_first())))


async def test_an_evening_of_prompts_from_a_pasted_deck_with_two_clocks(server):
    gwen, ann, bo, typed = await sit_down(server)
    form = await gwen.tap("My moves", "Decks…", "Paste one in order…")
    assert "Line 4: That card has no name" in said(await gwen.write(form, "Omens", PROMPTS + "\n| Oops"))
    form = await gwen.tap("Fix it")
    assert [one["component"]["value"] for one in form.modal["components"]] == ["Omens", PROMPTS + "\n| Oops"]
    await gwen.write(form, "Omens", PROMPTS)
    assert "makes **Omens**, a deck of 3 cards, kept in order" in server.last()
    await gwen.tap("Start session")
    for clock in ("Winter", "The siege"):
        await gwen.story("New clock…")
        await gwen.write(await gwen.press("New clock…"), clock)
    assert "Who drinks" not in server.everything_sent_to(server.ann)

    for player, line, clock in zip(
        (ann, bo, ann), PROMPTS.splitlines(), ("Winter", "The siege", "Winter"), strict=True
    ):
        name, text = line.split(" | ")
        await player.open("Draw")
        await player.choose("Face up", "Face up, then discard")
        await player.press("Draw")
        assert f"draws “**{name}**” from Omens: {text}" in server.last()
        assert server.attached(server.last_post())[0] == "spread.png"
        await player.write(await player.story("Narrate…"), f"It begins with {name}.")
        await player.open("Move a clock")
        await player.choose("Clock", "Clock: Winter" if clock == "Winter" else clock)
        await player.press("Move a clock")

    assert "**Omens** 0 · discards 3" in await board(server)
    assert [(one.name, one.value) for one in server.state().clocks] == [("Winter", 2), ("The siege", 1)]
    await gwen.tap("My moves", "End session…", "End session")
    verify(server.attached(server.last_post())[1])
    assert not typed
    book = (await server.download(server.ann, "table book"))[1].decode()
    assert ("What was burned, and why?" in book, "a deck of 3 cards" in book) == (True, False)


async def test_an_evening_of_drafting_from_a_tarot(server):
    gwen, ann, bo, typed = await sit_down(server)
    await gwen.tap("My moves", "Decks…", "Ready-made deck…")
    await gwen.write(await gwen.press("Ready-made deck…"), "Tarot")
    await gwen.tap("Start session", "My moves", "Decks…", "Deal…")
    await gwen.choose("To", "All but the GM")
    await gwen.choose("How many each", "3")
    await gwen.press("Deal")
    await gwen.tap("My moves", "Decks…", "Pass hands…")
    await gwen.press("Pass hands")

    picks = {}
    for _ in range(2):
        assert "**Ann and Bo**: pick a card to keep" in await board(server)
        for player, other in ((ann, bo), (bo, ann)):
            hand = menus_of((await player.tap("Pick a card")).response)["Your card"]
            names = [one.partition(":")[0] for one in hand]
            assert all(name in server.dms(player.who)[-1] for name in names)
            await player.choose("Your card", hand[0])
            picks[names[0].removesuffix(" (reversed)")] = other
    assert "The draft is over" in server.last()
    assert "↳ Ann: 3 face down\n↳ Bo: 3 face down" in await board(server)
    assert not any(name in server.everything_sent_to(server.gm) for name in picks)
    assert sum("pick a card to keep" in one for one in server.pings(server.ann)) == 2

    await ann.tap("My moves", "Decks…", "Reveal together…")
    await ann.press("Reveal together")
    assert (len(picks), all(name in server.last() for name in picks)) == (4, True)
    assert "Nobody is being waited for" in await board(server)
    await gwen.tap("My moves", "End session…", "End session")
    audit = server.attached(server.last_post())[1]
    assert {getattr(one, "name", "") for move in verify(audit).moves for one in move.records} > picks.keys()
    assert not typed


async def test_a_spreadsheet_makes_an_oracle_in_a_game_with_no_cards(scene):
    file = ("omens.csv", "Name;Text\r\nSalt, and smoke;@everyone <b>_flee_</b>\r\n".encode("utf-16"))
    await scene.play_secretly(scene.gm, "deck new", name="Omens", file=file)
    await scene.play(scene.ann, "deck draw")
    assert "@everyone <b>_flee_</b>" in unescaped(scene.dms(scene.ann)[-1])
    assert await scene.suggestions(scene.bo, "deck play", "card") == {}
    (card,) = (await scene.suggestions(scene.ann, "deck play", "card", "Salt, and")).values()
    assert "plays “**Salt, and smoke**”: @\u200beveryone" in await scene.play(
        scene.ann, "deck play", card=card
    )
    assert "↳ Ann: Salt, and smoke" in await scene.read(scene.bo, "deck show", deck="Omens")
    assert "Save its sheet as CSV" in await scene.read(scene.gm, "deck new", name="B", file=("b.xlsx", b"PK"))


async def test_every_verb_has_a_command_and_a_panel_entry(server):
    await server.begin("plain")
    form = await server.slash(server.gm, "deck new", name="Omens", ordered=True)
    assert field_of(form)["value"] == "Omens"
    await server.fill(server.gm, form, "Omens", PROMPTS)
    await server.play(server.gm, "deal", deck="Omens", player=server.ann, count=2)
    shown = await Tapper(server, server.gm).tap("My moves", "Decks…")
    assert {"Put back…", "Take at random…", "Peek…", "Shuffle…", "Show…", "Remove a deck…"} < {
        *labels_of(shown.response)
    }
    assert "a card on top of Omens" in await server.play_secretly(server.ann, "deck return", card="the well")
    assert "at random from Ann's hand" in await server.play(
        server.bo, "deck steal", player=server.ann, deck="Omens"
    )
    assert "Salt" not in server.everything_sent_to(server.cy)
    assert "Gwen → Ann → Bo → Cy → Gwen" in await server.play(server.gm, "deck pass", now=True)
    assert "play a card face down" in await server.play(server.cy, "deck reveal")
    await server.play(server.gm, "deck remove", deck="Omens")
    assert "Omens" not in await board(server)


@pytest.mark.slow
async def test_hands_of_twenty_long_cards_fit_discord(server):
    await server.begin("plain")
    for deck in "ABCD":
        cards = "\n".join(f"{deck}{number:02}{'_' * 57} | {'word ' * 99}{number}" for number in range(20))
        await server.play(server.gm, "deck new", name=deck, file=("cards.txt", cards.encode()))
        await server.play(server.ann, "deck draw", deck=deck, count=20)
        assert f"Your hand, from {deck}" in server.dms(server.ann)[-1]
    assert (await server.read(server.ann, "hand")).count("word " * 99) == 80
    await server.play(server.gm, "deck reveal", deck="A")
    assert len(menus_of((await server.tap(server.ann, "Pick a card")).response)["Your card"]) == 20
    await Tapper(server, server.ann).open("Discard")
    assert (await server.play(server.ann, "deck play", card="all", deck="B")).count("word " * 99) == 20
    await server.end_session()
    assert len(json.loads((await server.download(server.gm, "table export"))[1])["decks"]) == 4


async def test_the_record_tells_bookkeeping_from_cards(server):
    await server.begin("plain")
    await server.play(server.gm, "deck new", name="Tarot", preset="tarot")
    await server.play(server.ann, "deck draw", deck="Tarot")
    await server.play(server.ann, "deck play", card="all", deck="Tarot")
    await server.play(server.gm, "deck remove", deck="Tarot")
    lines = [text.splitlines()[0] for (text,) in server.sql("SELECT text FROM log ORDER BY move")[-4:]]
    assert list(map(results.is_table_business, lines)) == [True, False, False, True]
