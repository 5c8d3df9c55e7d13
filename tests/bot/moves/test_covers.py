"""Playing for someone who is away."""

from tests.support.server import cards_in, said
from tests.support.taps import Tapper


async def test_a_cover_is_called_for_the_turn_and_plays_it_from_the_panel_with_the_hand(turn):
    await turn.play(turn.ann, "me away", cover=turn.bo)
    assert "Vesper's turn" in turn.pings(turn.bo)[-1]
    assert "Vesper" in await turn.read(turn.bo, "me inbox")
    assert "QD" in cards_in(await turn.read(turn.bo, "hand"))
    bo = Tapper(turn, turn.bo)
    await bo.tap("Take my turn")
    await bo.choose("Attribute and card", "Mental")
    await bo.tap("Feat")
    assert ("♦" in turn.last(), "Played by Bo, for Ann." in turn.last()) == (True, True)
    assert turn.seat(turn.ann) in turn.state().pacing.away


async def test_a_typed_move_is_for_the_covered_character_if_it_names_them_or_only_they_are_awaited(turn):
    await turn.play(turn.ann, "me away", cover=turn.bo)
    assert "QD" in (await turn.suggestions(turn.bo, "feat", "card", suit="diamonds")).values()
    assert "Played by Bo" in await turn.play(turn.bo, "feat", suit="diamonds", card="QD")
    assert "Played by Bo" in await turn.play(turn.bo, "say", character="Vesper", text="Hm.")
    assert "Played by" not in await turn.play(turn.bo, "say", text="Hm?")


async def test_a_cover_gets_no_other_secret_and_loses_the_hand_when_its_owner_returns(fight):
    await fight.slash(fight.ann, "xp pick", color="blue")
    await fight.play_secretly(fight.gm, "whisper", player=fight.ann, text="You are the traitor.")
    await fight.play(fight.ann, "me away", cover=fight.bo)
    await fight.tap(fight.bo, "My moves")
    assert "Q♦" in said(await fight.tap(fight.bo, "Play for Ann…"))
    seen = said(await fight.tap(fight.bo, "Recap")) + await fight.read(fight.bo, "xp show")
    assert ("traitor" in seen, "colour is **Blue" in seen) == (False, False)
    await fight.play(fight.ann, "say", text="Back!")
    assert "Q♦" not in said(await fight.tap(fight.bo, "Recap")) + await fight.read(fight.bo, "hand")
    assert "played by Ann" in await fight.read(fight.bo, "feat", suit="clubs", character="Vesper")


async def test_the_gm_makes_an_away_players_moves_that_need_no_secret(fight):
    assert "played by Ann" in await fight.read(fight.gm, "feat", suit="clubs", character="Vesper")
    await fight.play(fight.ann, "me away")
    for card in ("8C", "3C"):  # She holds only the first, and the refusal must not tell.
        refusal = await fight.read(fight.gm, "feat", suit="clubs", card=card, character="Vesper")
        assert refusal.startswith("That needs Ann's hand, which is secret.")
    assert await fight.suggestions(fight.gm, "feat", "card", suit="diamonds", character="Vesper") == {}
    assert "Played by Gwen, for Ann." in await fight.play(fight.gm, "feat", suit="clubs", character="Vesper")


async def test_the_gm_can_take_on_an_away_players_turns(fight):
    await fight.play(fight.ann, "me away")
    assert "Only a GM" in said(await fight.tap(fight.bo, "GM: play for them"))
    await fight.tap(fight.gm, "GM: play for them")
    fight.stack(top="AS KS QS JS 10S")
    await fight.play(fight.gm, "turn start")
    assert "Vesper's turn" in fight.asking()
    assert "Q♦" not in said(await fight.tap(fight.gm, "Take my turn"))
