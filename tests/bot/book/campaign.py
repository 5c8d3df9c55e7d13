"""Three sessions of red23, played through the bot, with a secret of every kind."""

import io

from PIL import Image, ImageDraw

from tests.scenes.reading import play_scene

PREMISE = (
    "Every statue in Port Sorrel was cast by one foundry, and the foundry was never paid. "
    "A hundred years on, the bronze has come to collect."
)
WHISPER, THREAD, HIDDEN = "The signature is your grandmother's", "I kept one of the moulds", "I try the lock"
NOTES, OFF_STAGE, UNDONE = "The Mayor has the receipt", "The Founder", "I sell everyone out"


def jpeg(image):
    file = io.BytesIO()
    image.save(file, "JPEG", quality=85)
    return file.getvalue()


def portrait(sky="#27355c"):
    image = Image.new("RGB", (256, 256), sky)
    draw = ImageDraw.Draw(image)
    draw.ellipse((130, 20, 240, 130), "#f1e3b4")
    draw.ellipse((30, 175, 226, 360), "#11131c")
    draw.ellipse((78, 60, 178, 185), "#11131c")
    draw.polygon([(90, 112), (166, 112), (156, 132), (128, 124), (100, 132)], "#e8c35a")
    return jpeg(image)


def chart():
    image = Image.new("RGB", (900, 420), "#e9dcb9")
    draw = ImageDraw.Draw(image)
    for x in range(30, 880, 95):
        for y in range(25, 400, 78):
            draw.rectangle((x, y, x + 76, y + 58), "#dccb9f", "#8a7650", 2)
    draw.line([(0, 330), (220, 290), (430, 330), (660, 250), (900, 270)], "#7fa3ad", 54, "curve")
    draw.line([(115, 40), (115, 171), (495, 171), (495, 93), (775, 93)], "#96302f", 6)
    draw.ellipse((755, 73, 795, 113), "#e9dcb9", "#96302f", 6)
    return jpeg(image)


def keep_picture(server, kind, number, data):
    server.sql("INSERT INTO pictures SELECT id, ?, ?, 1, 'digest', ? FROM tables", kind, number, data)


def show_handout(server, data):
    """Give the latest move a picture."""
    move = server.state().move
    keep_picture(server, "handout", move, data)
    server.sql("UPDATE log SET handout = 1 WHERE move = ? AND narration != ''", move)
    server.sql("UPDATE secret_log SET handout = 1 WHERE move = ?", move)


async def keep_secrets(server):
    gm, ann, bo = server.gm, server.ann, server.bo
    await server.play(gm, "whisper", player=ann, text=f"{WHISPER}.")
    back_room = await server.thread("The back room", private=True, members=[gm, bo])
    await server.play(gm, "scene start", back_room, setting="Behind the furnace")
    await server.play(bo, "say", back_room, character="Kiln", text=f"{THREAD}. Don't tell the others.")
    server.stack({ann: "2D 8C", bo: "2C 5C"})
    await server.play(bo, "feat", back_room, suit="clubs", card="2C", hidden=True, text=f"{THREAD} hidden.")
    await server.play(
        ann, "feat", suit="diamonds", card="2D", hidden=True, text=f"{HIDDEN} while they argue."
    )
    await server.play(gm, "table notes", text=f"{NOTES}, and has had it all along.")
    sheet = server.sheet_of(server.hero("Baron Verdigris")).replace("Baron Verdigris", OFF_STAGE)
    await server.play(gm, "character import", file=("s.txt", sheet.encode()), npc=True, hidden=True)
    await server.play(bo, "say", text=UNDONE)
    await server.play(bo, "undo")


async def play_campaign(server):
    gm, ann, bo, cy = server.everyone

    async def say(who, text, character=None):
        await server.play(who, "say", text=text, **({"character": character} if character else {}))

    async def next_session(setting, text):
        await server.end_session()
        await server.wait(hours=24 * 9)
        await server.play(gm, "session start")
        await server.play(gm, "scene start", setting=setting, text=text)

    await play_scene(server, "red23")
    await server.play(gm, "table premise", title="The Bronze Debt", text=PREMISE)
    keep_picture(server, "portrait", server.hero("Vesper").id, portrait())

    await next_session(
        "The foundry on Slag Lane",
        "Nobody has lit the furnaces since the war, yet the snow will not settle on the roof. "
        "Inside, forty empty moulds stand open in rows, like beds in a ward.",
    )
    await say(
        cy,
        "I put my hand in the nearest one. “Still warm. Whoever slept here left *tonight*.”",
        "Sister Moth",
    )
    server.stack({ann: "10D 8C", bo: "9C 5C"})
    text = "I have carried parcels to every door in this city. I shut my eyes, and follow the footprints."
    await server.play(ann, "feat", suit="diamonds", card="10D", text=text)
    await server.play(gm, "table force")
    await say(gm, "They make a route, and it ends at the Treasury. Someone has already drawn it for you.")
    show_handout(server, chart())
    await say(
        bo, "“Forty of them, and three of us.” I roll up my sleeves. “I have had worse firings.”", "Kiln"
    )
    await server.play(gm, "scene start", setting="The counting room", text="One ledger lies open.")
    await say(gm, "> To 41 figures, bronze, delivered: **nothing received**.\nThe ink is wet.")
    await keep_secrets(server)

    await next_session("The Treasury steps", "Dawn. The statues have formed a queue, and it is very orderly.")
    await say(gm, "“We do not want your city, madam. We want our *invoice* settled.”", "Baron Verdigris")
    server.stack({cy: "10H 3S"})
    text = "“Then sit down, all of you, and let me look at those cracks while we talk.”"
    await server.play(cy, "feat", suit="hearts", card="10H", text=text)
    await server.play(gm, "table force")
    await say(ann, "I count them twice. Forty. The ledger said ||forty-one||.", "Vesper")
    await server.play(gm, "scene end")
    await say(gm, "Far out in the harbour, the lighthouse turns its head.")
    await server.end_session()
