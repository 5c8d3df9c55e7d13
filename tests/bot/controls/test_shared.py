"""The buttons on a move's post: who may use them, and what they do."""

from tests.support.server import labels_of, said, text_of


async def test_someone_elses_button_says_whose_it_is(fight):
    await fight.play(fight.gm, "feat", suit="clubs", target="Vesper")
    for who in (fight.bo, fight.gm, fight.member("Stranger")):
        for label in ("Defend with Physical 5", "Other defences…"):
            result = await fight.tap(who, label)
            assert result.response.ephemeral
            assert said(result) == "That button is for Ann, who plays Vesper."


async def test_a_refusal_for_an_open_prompt_carries_its_buttons(fight):
    await fight.play(fight.ann, "feat", suit="clubs")
    result = await fight.slash(fight.ann, "feat", suit="clubs")
    assert labels_of(result.response) == ["1 Red", "1 White", "1 Blue", "Always do this…"]
    await fight.ann.click(result.response, label="1 Blue")
    assert (said(result).startswith("Vesper takes 1 Blue."), labels_of(result.response)) == (
        True,
        ["Red", "White", "Blue", "Story…"],
    )
    assert "takes 1 Blue" in fight.last()


async def test_a_check_can_be_assisted_and_narrated_by_its_buttons(fight):
    await fight.play(fight.gm, "feat", suit="clubs", card="9C", target="Vesper")
    panel = (await fight.tap(fight.bo, "Assist")).response
    assert labels_of(panel)[:2] == ["Defend: 2♣ −2", "Defend: 10♣ −10"]
    await fight.press(fight.bo, panel, "Defend: 10♣ −10")
    assert "− Kiln's 10♣ = **5**" in fight.last()
    assert "and you have" in said(await fight.tap(fight.bo, "Assist"))
    await fight.tap(fight.ann, "Defend with Physical 5")
    (narrate,) = (label for label in labels_of(fight.last_post()) if "narrate" in label.lower())
    await fight.fill(fight.ann, await fight.tap(fight.ann, narrate), "I *duck*.")
    assert fight.last().startswith("Vesper\nI *duck*.")


async def test_someone_elses_turn_button_says_whose_it_is(fight):
    fight.stack(top="AS 2S 3S KS 4S")
    await fight.play(fight.gm, "turn start")
    assert "is for Ann, who plays Vesper" in said(await fight.tap(fight.bo, "Take my turn"))


async def test_someone_elses_button_offers_the_presser_their_own(fight):
    fight.stack(top="AS KS 3S 2S 4S")
    await fight.play(fight.gm, "turn start")
    refusal = (await fight.tap(fight.bo, "Vesper: End turn")).response
    assert ("is for Ann" in text_of(refusal), labels_of(refusal)[0]) == (True, "End turn")
