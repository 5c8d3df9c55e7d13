"""`/me`: what belongs to a person, whatever tables they sit at."""

from discord import Interaction, app_commands

from bot.cogs.base import GroupCog
from bot.render import confirm


@app_commands.allowed_contexts(guilds=True, dms=True)
class MeCog(GroupCog, name="me", description="Your own affairs, at every table"):
    @app_commands.command(description="Leave every table, and erase your name, id and narration")
    async def forget(self, interaction: Interaction) -> None:
        async with self.dealer.visit(interaction) as visit:
            await visit.tell(confirm.forget(await visit.store.tables.known_at(interaction.user.id)))
