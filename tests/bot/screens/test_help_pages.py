"""`/help`."""

import pytest

from bot.screens import help_pages


async def test_help_says_what_to_do_at_each_stage(server):
    await server.play(server.gm, "table open", game="red23")
    assert "tap **Join**" in await server.read(server.ann, "help")
    await server.tap(server.ann, "Join")
    assert "You need a character" in await server.read(server.ann, "help")
    assert "Deal everyone in" in await server.read(server.gm, "help")
    await server.tap(server.ann, "Kiln")
    await server.tap(server.gm, "Start session")
    assert "you may act now" in await server.read(server.ann, "help")
    await server.play(server.ann, "feat", suit="clubs")
    assert "take 1 chip" in await server.read(server.ann, "help")


async def test_every_topic_has_its_page(fight):
    assert help_pages.topics()
    for topic in help_pages.topics():
        assert await fight.read(fight.ann, "help", topic=topic.id) == topic.value


@pytest.mark.faulty
async def test_help_links_to_the_policy_and_the_contact_wherever_it_is_used(server):
    await server.restart(privacy_url="https://example.org/my_policy", contact="the_host@example.org")
    answers = [await server.read(server.ann, "help"), await server.read(server.ann, "help", topic="turns")]
    await server.play(server.gm, "table open", game="plain")
    answers += [await server.read(who, "help") for who in (server.gm, server.ann)]
    server.sql("UPDATE tables SET state = ''")
    for answer in [*answers, await server.read(server.ann, "help")]:
        assert "<https://example.org/my_policy>" in answer
        assert r"the\_host@example.org" in answer


async def test_with_no_policy_help_points_to_a_summary(server):
    assert "`/help topic:privacy`" in await server.read(server.ann, "help")
    assert "`/me forget`" in await server.read(server.ann, "help", topic="privacy")
    assert "privacy" in await server.suggestions(server.ann, "help", "topic")


async def test_every_topic_is_suggested(server):
    suggested = await server.suggestions(server.ann, "help", "topic")
    assert list(suggested) == [topic.name for topic in help_pages.topics()]
