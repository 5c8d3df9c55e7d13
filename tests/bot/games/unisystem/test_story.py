"""How a Unisystem channel reads: one post for each test, which its later steps edit."""

from tests.scenes.reading import play_scene
from tests.support.server import labels_of, text_of


async def test_the_scene_has_a_post_for_each_turn_and_few_buttons(server):
    stages = {stage.name: stage for stage in await play_scene(server, "unisystem")}
    assert stages["a round of 3 turns"].posts == 3 + 2  # Each round has a heading.
    assert stages["two rounds, two questions open"].buttons == 9
    (board,) = map(text_of, server.boards())
    assert len(board.splitlines()) <= 22


async def attack(server, card, top):
    """Hollis plays a card against the Lodger, who has yet to resist."""
    await server.play(server.gm, "table open", game="unisystem")
    await server.play(server.ann, "table join")
    await server.play(server.ann, "character pregen", name="Hollis")
    await server.play(server.gm, "character pregen", npc=True)
    await server.play(server.gm, "session start")
    server.stack({server.ann: card}, top)
    await server.play_secretly(
        server.ann, "unisystem test", attribute="strength", card=card, against="Lodger"
    )
    return server.last_post()


async def test_a_winner_is_called_to_deal_damage_which_joins_the_attack(server):
    post = await attack(server, "9S", "2D")
    await server.tap(server.gm, "Flip, with Strength")
    assert server.pings(server.ann)[-1] == f"<@{server.ann.id}> Hollis Crane beats The Lodger: deal damage?"
    assert labels_of(server.public()[-1]) == ["Deal damage…", "Hit with Pistol", "Hit with Fist", "No damage"]
    await server.restart()
    await server.tap(server.ann, "Hit with Fist")
    assert server.public()[-1].id == post.id
    assert server.last().splitlines()[:-1] == [
        "Hollis Crane",
        "**Hollis Crane beats The Lodger.**",
        "Hollis Crane has 9♠ + Strength 3 + Strength 3 = **15**, level 4",
        "The Lodger resists with 2♦ + Strength 3 + Strength 3 = **8**",
        "**The Lodger takes 10 damage.** Fist 10",
    ]


async def test_declining_damage_only_takes_the_call_away(server):
    post = await attack(server, "9S", "2D")
    await server.tap(server.gm, "Flip, with Strength")
    decided = server.last()
    await server.tap(server.ann, "No damage")
    assert (server.public()[-1].id, server.last()) == (post.id, decided)


async def test_a_loser_who_is_waiting_is_told(server):
    await attack(server, "2S", "9D")
    await server.tap(server.gm, "Flip, with Strength")
    assert server.pings(server.ann)[-1] == f"<@{server.ann.id}> The Lodger holds off Hollis Crane"


async def test_a_missed_deadline_is_told_in_the_tests_post(server):
    await attack(server, "9S", "2D")
    await server.wait(hours=25)
    assert "beats The Lodger.**\n_Time ran out for The Lodger (resistance)._\n" in server.last()


async def test_a_fall_is_told_and_shown_and_the_director_may_overrule_it(server):
    gm, ann = server.gm, server.ann
    await server.play(gm, "table open", game="unisystem")
    await server.tap(ann, "Join")
    await server.tap(ann, "Hollis Crane")
    await server.play(gm, "character pregen", npc=True)
    await server.tap(gm, "Start session")
    await server.play(ann, "unisystem pool", pool="life", change=-5)
    post = await server.play(gm, "unisystem pool", pool="life", change=12, character="Hollis")
    assert "regains 5 Life, all that fits" in post
    await server.play(gm, "turn start")
    await server.play(gm, "unisystem damage", target="Lodger", amount=99)
    assert any("**The Lodger goes down.**" in text_of(post) for post in server.posts())
    await server.wait(seconds=10)
    assert "**The Lodger** · down" in text_of(server.boards()[0])
    await server.restart()
    await server.tap(gm, "Keep them up")
    assert "**The Lodger stays up**" in server.last()
    assert not any("Keep them up" in labels_of(post) for post in server.posts())
