import pytest


@pytest.fixture
async def fight(fight):
    """Here the bot has no webhook, so that `/say` is a quick way to make a post of its own."""
    await fight.forbid(manage_webhooks=True)
    return fight
