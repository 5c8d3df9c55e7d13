"""red23: three heroes meet a statue and his pigeons in the park."""

from tests.scenes.reading import OPENED, SEATED
from tests.support.server import labels_of, menus_of, text_of

ROUND, TWO_ROUNDS = "a round of five turns", "two rounds, two questions open"
END = ("Then end", "End my turn")


async def scene(server):
    gm, ann, bo, cy = server.everyone
    await server.play(gm, "table open", game="red23")
    yield OPENED

    for who, hero in ((ann, "Vesper"), (bo, "Kiln"), (cy, "Sister Moth")):
        await server.tap(who, "Join")
        await server.tap(who, hero)
    yield SEATED

    await server.add_baron()
    await server.play(gm, "mooks add", name="Pigeons", count=5)
    for who in (gm, ann, bo):  # Cy would rather be asked.
        await server.tap(who, "Use the usual orders")
    await server.play(gm, "session start", text="Dusk in Founders' Park. The plinth by the pond is empty.")
    for who, colour in ((ann, "Red"), (bo, "Red"), (cy, "White")):
        await server.tap(who, colour)
    yield "starting"

    # The initiative cards are Vesper's, Kiln's, Sister Moth's, the Baron's and the Pigeons'.
    hands = {gm: "8C 7S KC 3S 2D", ann: "9C QD 5D 6H 2S", bo: "10C 4H 2C 7C 3D", cy: "9S 9D 5H 6C 4S"}
    server.stack(hands, top="AH QH JH 10H KH")
    await server.play(gm, "turn start", text="Something green and nine feet tall clears its throat.")
    await _first_round(server)
    yield ROUND

    await _second_round(server)
    yield TWO_ROUNDS


async def _first_round(server):
    gm, ann, bo, cy = server.everyone
    swing = [("Attribute", "Physical 5 + 9♣"), ("A Tool", "Grapple"), ("Against", "Baron")]
    await act(
        server, ann, "Feat", *swing, ("Take chips", "Red"), story="I bank the hook into his blind side."
    )
    await act(server, ann, "Spend Reds", ("How many", "4"), END)

    dive = [("Against", "Kiln"), ("A card", "7♠"), END]
    await act(server, gm, "Mook attack", *dive, story="The flock comes off the bandstand like thrown gravel.")

    sweep = [("Attribute", "Physical 7 + 10♣"), ("Against", "Pigeons")]
    await act(server, bo, "Feat", *sweep, story="I open my coat, and let the furnace out.")
    await server.tap(bo, "3 Reds")
    await act(server, bo, "Spend Reds", ("On", "Pigeons"), ("How many", "3"), END)

    dark = [("Attribute", "Spades 6 + 9♠"), ("Take chips", "Blue"), END]
    await act(server, cy, "Feat", *dark, story="One by one, I talk the park's lamps into going out.")

    server.stack({gm: "8C KC 3S 2D 2H"})
    cut = [("Attribute", "Physical 5 + 8♣"), ("A Tool", "Bronze Sabre"), ("Against", "Sister Moth")]
    await act(server, gm, "Feat", *cut, story="“Put those back on, madam. I am a landmark.”")
    await server.tap(bo, "Assist")
    await server.tap(bo, "Defend: 2♣ −2")
    await server.tap(cy, "Defend with Physical 3")
    await act(server, gm, "Spend Reds", ("On", "Sister Moth"), ("How many", "2"))
    await server.tap(cy, "Take the hit")


async def _second_round(server):
    gm, ann, bo, cy = server.everyone
    await server.tap(gm, "End turn")

    trip = [("Trait or Tool", "Grapple"), ("Take chips", "Red")]
    await act(server, ann, "Stunt", *trip, story="The line is still round his ankle. I run the other way.")
    await act(server, ann, "Spend Reds", ("How many", "2"), ("Call the shot", "Spades"), END)

    await server.tap(gm, "End turn")
    await act(server, bo, "Spend Reds", ("On", "Pigeons"), END, story="“Shoo.”")
    await act(server, cy, "Heal", END, story="I have stitched worse, and in less light.")

    server.stack({gm: "KC 3S 2D 2H 3H"})
    fall = [("Attribute", "Physical 5 + K♣"), ("Against", "Sister Moth"), END]
    await act(server, gm, "Feat", *fall, story="He topples, and chooses where: two tons of civic pride.")


async def act(server, who, form, *picks, story=None):
    """Make a move from the turn panel. Each pick is the start of a menu's heading, and of an item's label."""
    panel = (await server.tap(who, "Take my turn")).response
    if not text_of(panel).startswith(f"**{form}**"):
        if "Other moves" in labels_of(panel):
            panel = (await server.tap(who, "Other moves")).response
        listed = f"{form}…" in labels_of(panel)
        panel = (
            await (server.tap(who, f"{form}…") if listed else server.choose(who, "Make a move", form))
        ).response
    for heading, label in picks:
        if not any(one.startswith(heading) for one in menus_of(panel)):
            await server.tap(who, "More choices")
        panel = (await server.choose(who, heading, label)).response
    if story:
        return await server.fill(who, await server.tap(who, "With narration…"), story)
    return await server.tap(who, f"{form}, and end turn" if END in picks else form)
