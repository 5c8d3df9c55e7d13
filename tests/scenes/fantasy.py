"""Fantasy Core: a trapped door, and what is behind it."""

from tests.scenes.reading import OPENED, SEATED

ROUND, LAST = "a round of 4 turns", "two rounds, two questions open"


async def fight(server, who, *choices, cards, text):
    """Fight from the turn panel, with narration, and end the turn with it."""
    server.stack(top=cards)
    await server.tap(who, "Take my turn")
    for heading, label in (*choices, ("Then end my turn", "End")):
        await server.choose(who, heading, label)
    await server.fill(who, await server.tap(who, "With narration…"), text)


async def scene(server):
    gm, ann, bo, cy = server.everyone
    await server.play(gm, "table open", game="fantasy")
    yield OPENED

    for who, name in ((ann, "Corwin Ashby"), (bo, "Fennel"), (cy, "Mother Maud")):
        await server.tap(who, "Join")
        await server.tap(who, name)
    for name in ("Grey Mourner", "Crypt Rattler"):
        await server.play(gm, "character pregen", name=name)
    yield SEATED

    await server.tap(gm, "Start session")
    server.stack(top="4H 2S 8D")
    await server.tap(gm, "My moves")
    await server.choose(gm, "Make a move", "Set a trap")
    form = await server.tap(gm, "With narration…")
    await server.fill(gm, form, "The crypt door stands ajar. Inside, someone is already weeping.")
    await server.tap(bo, "Disarm it")
    await server.tap(bo, "Draw again (1 Fate)")
    for who in server.everyone:
        await server.tap(who, "Use the usual orders")
    yield "starting"

    await server.play(gm, "turn start")
    await fight(
        server, ann, cards="3C 7D 9S 5H", text="I put my shoulder to the door and my sword to the veil."
    )
    server.stack(top="QD")
    await server.tap(ann, "Draw again (1 Fate)")
    await fight(
        server, bo, ("Against", "Crypt Rattler"), cards="KH 6C", text="I borrow a shin, and leave a receipt."
    )
    server.stack(top="10C 3D JH 4S")
    await server.play(cy, "fantasy turn", text="I ring the handbell. Back to bed, you.")
    await server.tap(cy, "End turn")
    await fight(server, gm, ("Against", "Mother Maud"), cards="8H 2H", text="It has come for her funeral.")
    yield ROUND

    await fight(server, ann, cards="4S 2D 10D 5C", text="Nobody buries the priest.")
    await server.tap(ann, "Keep my Fate")
    server.stack(top="6H")
    await server.play(bo, "fantasy check", task="knowledge", field="undead and demons", text="Does it bleed?")
    await server.tap(bo, "End turn")
    await fight(server, cy, cards="4D 7C 9H 2C", text="I swing the bell like a mace.")
    yield LAST
