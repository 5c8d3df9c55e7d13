"""Speech under a name and a face, by webhook where that works and in the bot's own post where not."""

import io

import pytest
from PIL import Image

from bot.delivery import faces
from tests.support.server import field_of, is_speech, said, text_of


def picture(colour="red", size=(300, 400), kind="PNG", **options):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **options)
    return f"picture.{kind.lower()}", file.getvalue()


@pytest.fixture
async def table(server):
    await server.deal_in()
    return server


def spoken(server):
    """The body of each request that had a channel's webhook speak."""
    posts = (one for one in server.env.http_requests if one.method == "POST" and "/webhooks/" in one.path)
    return [one.json | one.params for one in posts if "username" in one.json]


def uploaded(server):
    return [one for one in server.env.backend.application_emojis.values() if one.name.startswith("face_")]


def showing(server, words, at=None):
    return [one for one in server.public(at) if words in text_of(one)]


async def menu(server, who, name, message, at=None):
    return await who.context_menu(at or server.channel, name, message)


async def test_each_speaks_under_their_own_name_and_face(table):
    await table.play(table.ann, "say", text="Hush, @everyone.")
    await table.play(table.gm, "say", text="Rain.")
    await table.play(table.gm, "say", text="Kneel.", character="Baron")
    await table.play(table.bo, "say", text="Sign here.", name="The porter")
    assert [(one["username"], one["content"]) for one in spoken(table)] == [
        ("Vesper", "Hush, @everyone."),
        ("Narrator", "Rain."),
        ("Baron Verdigris", "Kneel."),
        ("The porter", "Sign here."),
    ]
    assert len({one["avatar_url"] for one in spoken(table)}) == 4
    assert all(not one["allowed_mentions"]["parse"] for one in spoken(table))
    assert len(table.env.backend.webhooks) == 1
    await table.restart()
    await table.play(table.ann, "say", text="Again.")
    assert (len(table.env.backend.webhooks), spoken(table)[-1]["avatar_url"]) == (
        1,
        spoken(table)[0]["avatar_url"],
    )


async def test_a_walk_on_is_remembered_only_for_those_who_heard_them(table):
    den = await table.thread("den", private=True)
    await table.play(table.gm, "say", text="Yes?", name="Porter")
    await table.play(table.gm, "say", den, text="Psst.", name="Paymaster")
    assert list(await table.suggestions(table.gm, "say", "name", "p")) == ["Porter", "Paymaster"]
    assert list(await table.suggestions(table.ann, "say", "name", "p")) == ["Porter"]
    form = await table.slash(table.ann, "say", name="Porter")
    await table.fill(table.ann, form, "Good night.", "Porter")
    assert table.last() == "Porter\nGood night."


async def test_a_name_borrows_no_character_and_gives_none_away(table):
    await table.play(table.gm, "character portrait", image=picture(), character="Baron")
    await table.play(table.gm, "character exit", character="Baron")
    assert "played by Bo" in await table.read(table.ann, "say", text="I confess.", name="KILN")
    for option in ("name", "character"):
        assert "off stage" in await table.read(table.gm, "say", text="Boo.", **{option: "Baron Verdigris"})
    await table.play(table.ann, "say", text="Boo.", name="Baron Verdigris")
    assert uploaded(table) == []


async def test_a_portrait_is_uploaded_once_at_its_first_post_and_heads_results_too(table):
    await table.play(table.ann, "character portrait", image=picture())
    assert uploaded(table) == []
    await table.play(table.ann, "say", text="Hello.")
    await table.play(table.ann, "feat", suit="clubs")
    (emoji,) = uploaded(table)
    assert str(emoji.id) in spoken(table)[-1]["avatar_url"] == table.last_post().embeds[0].author.icon_url


@pytest.mark.parametrize("how", ["clear", "forget", "delete"])
async def test_an_erased_portrait_leaves_discord_too(table, how):
    await table.play(table.ann, "character portrait", image=picture())
    await table.play(table.ann, "say", text="Hello.")
    await table.restart()
    if how == "clear":
        await table.play(table.ann, "character portrait")
    else:
        who = table.ann if how == "forget" else table.gm
        asked = await table.slash(who, "me forget" if how == "forget" else "table delete")
        await who.click(
            asked.response.message, custom_id=asked.response.message.components[0].children[0].custom_id
        )
    await table.wait(seconds=10)
    assert (
        uploaded(table)
        == table.sql("SELECT * FROM pictures")
        == table.sql("SELECT * FROM dropped_portraits")
        == []
    )


async def test_only_the_host_changes_anothers_portrait_and_the_channel_is_told(table):
    assert "Only the host" in await table.read(table.ann, "character portrait", character="Kiln")
    assert "Only the GM" in await table.read(table.ann, "character portrait", character="Baron")
    await table.play(table.gm, "character portrait", character="Kiln")
    assert "Gwen removes **Kiln's** portrait" in table.last()


async def test_a_portrait_goes_with_an_export(table):
    await table.play(table.ann, "character portrait", image=picture("blue"))
    await table.end_session()
    file = await table.download(table.gm, "table export")
    await table.slash(table.gm, "table import", table.guild.create_text_channel("new"), file=file)
    kept = table.sql("SELECT number, jpeg FROM pictures")
    assert [(number, Image.open(io.BytesIO(jpeg)).getpixel((9, 9))[2] > 240) for number, jpeg in kept] == [
        (1, True)
    ] * 2


async def test_the_oldest_drawn_face_makes_room(table, monkeypatch):
    await table.play(table.ann, "character portrait", image=picture())
    await table.play(table.ann, "say", text="Hello.")
    emoji = table.env.backend.application_emojis
    monkeypatch.setattr(faces, "MOST", len(emoji) + 1)
    for name in ("Abe", "Bea", "Cal"):
        await table.play(table.gm, "say", text="Hello.", name=name)
    assert (len(emoji), len(uploaded(table))) == (faces.MOST, 1)


async def test_a_face_that_is_refused_holds_up_no_speech_and_is_not_tried_again_at_once(table):
    table.env.inject_error("POST", "/applications/*/emojis", status=400, code=30008, times=None)
    before = len(table.calls("POST", "/emojis"))
    for name in ("Abe", "Bea"):
        assert "Hello." in await table.play(table.gm, "say", text="Hello.", name=name)
    assert len(table.calls("POST", "/emojis")) == before + 1


async def test_speech_in_a_thread_uses_its_parents_webhook_unless_the_thread_is_private(table):
    docks, den = await table.thread("docks"), await table.thread("den", private=True)
    await table.play(table.ann, "say", docks, text="Fog.")
    await table.play(table.ann, "say", den, text="Psst.")
    assert [(one["content"], int(one["thread_id"])) for one in spoken(table)] == [("Fog.", docks.id)]
    assert table.last_post(den).embeds[0].author.name == "Vesper"
    form = await menu(table, table.ann, "Edit", table.last_post(docks), docks)
    await table.fill(table.ann, form, "Mist.")
    assert table.last(docks) == "Vesper\nMist."


async def test_speech_in_a_forum_post(server):
    forum = server.guild.create_forum_channel("games")
    home = await server.thread("Our game", forum)
    await server.play(server.gm, "table open", home, game="plain")
    await server.play(server.gm, "say", home, text="Dawn.", name="A gull")
    assert (server.last(home), is_speech(server.last_post(home))) == ("A gull\nDawn.", True)


@pytest.mark.parametrize(
    "fault", ["permission", "deleted", "moved", "full", "name", "refused name", "outage"]
)
async def test_without_a_webhook_the_words_appear_once_in_the_bots_own_post(table, fault):
    backend, name = table.env.backend, "Discordia" if fault == "name" else "Porter"
    elsewhere = table.guild.create_text_channel("elsewhere")
    if fault in {"deleted", "moved"}:
        await table.play(table.ann, "say", text="First.")
        (webhook,) = backend.webhooks
        backend.delete_webhook(webhook) if fault == "deleted" else backend.edit_webhook(
            webhook, {"channel_id": elsewhere.id}
        )
    elif fault == "permission":
        await table.forbid(manage_webhooks=True)
    elif fault == "full":
        table.env.inject_error("POST", "/channels/*/webhooks", status=400, code=30007, times=None)
    elif fault != "name":
        status, code = (400, 50035) if fault == "refused name" else (503, 0)
        table.env.inject_error("POST", "/webhooks/*", status=status, code=code, times=None)
    await table.play(table.ann, "say", text="Sign here.", name=name)
    (post,) = showing(table, "Sign here.")
    assert (is_speech(post), post.embeds[0].author.name, elsewhere.history()) == (False, name, [])
    assert post.embeds[0].author.icon_url


async def test_speech_that_was_sent_just_before_a_crash_is_not_sent_again(table):
    await table.play(table.ann, "say", text="Once.")
    ((post, message),) = table.sql("SELECT post, id FROM messages WHERE webhook")
    table.sql("DELETE FROM messages WHERE webhook")
    table.sql(
        "INSERT INTO outbox (id, table_id, kind, body, tried) SELECT 'a', id, 'new', ?, moved FROM tables",
        post,
    )
    await table.restart()
    assert [one.id for one in showing(table, "Once.")] == [message]
    assert table.sql("SELECT id FROM messages WHERE webhook") == [(message,)]


async def test_speech_too_long_for_bare_words_goes_in_a_box(table):
    await table.play(table.ann, "say", text="🐦" * 2000)
    assert (is_speech(table.last_post()), table.last_post().embeds[0].description) == (True, "🐦" * 2000)


async def test_undone_speech_says_so(table):
    await table.play(table.ann, "say", text="I jump.")
    await table.play(table.ann, "undo")
    (post,) = showing(table, "I jump.")
    assert "Taken back." in text_of(post)
    assert "was taken back" in said(await menu(table, table.ann, "Edit", post))


@pytest.mark.parametrize("webhooks", [True, False])
@pytest.mark.parametrize("words", [{}, {"text": "The wrong map."}])
async def test_an_undone_handout_leaves_the_channel_and_the_database(table, webhooks, words):
    if not webhooks:
        await table.forbid(manage_webhooks=True)
    await table.play(table.gm, "say", image=picture(), **words)
    await table.play(table.gm, "undo")
    assert [one for one in table.public() if one.attachments] == table.sql("SELECT * FROM pictures") == []
    assert len(showing(table, "The wrong map.")) == len(words)


@pytest.mark.parametrize("webhooks", [True, False])
async def test_a_handout_is_shown_without_its_metadata_and_can_be_removed(table, webhooks):
    if not webhooks:
        await table.forbid(manage_webhooks=True)
    exif = Image.Exif()
    exif[0x010F], exif[0x0112] = "SecretCam", 6
    before, size = len(table.public()), table.sql("SELECT history FROM sizes")[0][0]
    await table.play(
        table.gm, "say", image=picture(size=(3200, 1600), kind="JPEG", exif=exif, comment="SecretCam")
    )
    post = table.last_post()
    _, data = table.attached(post)
    assert (Image.open(io.BytesIO(data)).size, b"SecretCam" in data) == ((800, 1600), False)
    assert "Narrator" in text_of(post)
    assert table.sql("SELECT history FROM sizes")[0][0] > size + len(data)
    await menu(table, table.gm, "Remove from the story", post)
    assert (len(table.public()), table.sql("SELECT * FROM pictures")) == (before, [])


@pytest.mark.parametrize(
    ("file", "told"),
    [
        (lambda: ("a.png", b"<svg/>"), "not a PNG"),
        (lambda: ("a.png", picture()[1][:200]), "cut short"),
        (lambda: ("a.png", bytes(10 * 2**20 + 1)), "10 MiB"),
        (lambda: picture(size=(6000, 5000), kind="GIF"), "pixels at most"),
    ],
    ids=["svg", "cut", "bytes", "pixels"],
)
async def test_a_bad_picture_is_refused_and_the_words_are_handed_back(table, file, told):
    refusal = await table.read(table.ann, "say", text="My map", image=file())
    assert (told in refusal, "My map" in refusal) == (True, True)


@pytest.mark.parametrize("move", ["say", "feat"])
async def test_an_author_edits_and_removes_their_words_in_place(table, move):
    await table.play(table.ann, move, text="I leep.", **({"suit": "clubs"} if move == "feat" else {}))
    post, count = table.last_post(), len(table.public())
    await table.restart()
    for name in ("Edit", "Remove from the story"):
        assert "Only its author" in said(await menu(table, table.gm, name, post))
    form = await menu(table, table.ann, "Edit", post)
    assert field_of(form)["value"] == "I leep."
    await table.fill(table.ann, form, "I leap.")
    await table.play(table.ann, "table amend", text="I leap far.")
    assert ([one.id for one in showing(table, "I leap far.")], len(table.public())) == ([post.id], count)
    assert "I leap far." in said(await menu(table, table.ann, "Remove from the story", post))
    assert (showing(table, "leap"), len(table.public())) == ([], count - (move == "say"))
    assert b"leap" not in (await table.download(table.gm, "table transcript"))[1]


async def test_narration_that_is_added_later_is_a_new_post_which_is_then_the_one_amended(table):
    await table.play(table.ann, "feat", suit="clubs")
    move = table.state().move
    await table.play(table.ann, "table amend", text="I leep.", move=move)
    added = table.last_post()
    await table.play(table.ann, "table amend", text="I leap.", move=move)
    assert ([one.id for one in showing(table, "I leap.")], showing(table, "leep")) == ([added.id], [])


async def test_when_its_webhook_is_gone_an_edit_is_posted_and_the_author_is_told(table):
    await table.play(table.ann, "say", text="I leep.")
    table.env.backend.delete_webhook(*table.env.backend.webhooks)
    await table.forbid(manage_messages=True)
    await table.play(table.ann, "table amend", text="I leap.")
    assert (len(showing(table, "I leap.")), "could not change" in table.dms(table.ann)[-1]) == (1, True)


async def test_anyone_can_ask_who_spoke_but_not_who_played_the_x_card(table):
    await table.play(table.bo, "say", text="Sign here.", name="Porter")
    asked = await menu(table, table.member("Dee"), "Who said this", table.last_post())
    assert (asked.response.ephemeral, "**Bo** wrote that, as **Porter**" in said(asked)) == (True, True)
    await table.slash(table.ann, "table x-card")
    assert "Nobody wrote" in said(await menu(table, table.gm, "Who said this", table.last_post()))
