"""Buttons that every game has."""

from discord.utils import utcnow

from bot.controls import story
from bot.controls.router import control
from bot.moves.context import Context
from bot.moves.submit import submit
from bot.screens import help_pages, panels, recap, turn_panel
from data.history import Position
from data.outbox import OutboxItem
from engine.base.text import who
from engine.model import moves
from engine.play import require_open
from engine.play.views import AnyView, PromptView
from engine.play.waiting import own_prompt
from engine.rules import covers
from engine.story import posts


@control("join")
async def join(ctx: Context) -> None:
    await submit(ctx, moves.Join())


@control("start")
async def start(ctx: Context) -> None:
    await submit(ctx, moves.StartSession(salt=ctx.interaction.id))


@control("pregen")
async def pregen(ctx: Context, name: str) -> None:
    await submit(ctx, moves.TakePregen(name=name))


def prompt_range(prompts: str) -> tuple[int, int]:
    """Read a prompt's id, or the first and last of those that share a button."""
    first, _, last = prompts.partition("-")
    return int(first), int(last or first)


@control("answer")
async def answer(ctx: Context, prompts: str, key: str) -> None:
    first, last = prompt_range(prompts)
    await submit(ctx, moves.Answer(prompt=first, through=last, key=key))


async def asked(ctx: Context, prompts: str) -> tuple[AnyView, PromptView]:
    """The presser's view, and their own prompt among those that a button names."""
    record = await ctx.load()
    require_open(record.table)
    mine = own_prompt(record.table, ctx.seat, *prompt_range(prompts))
    ctx.playing = mine.key.seat if mine.key.seat != ctx.seat else None
    view = ctx.current_view
    return view, next(prompt for prompt in (*view.inbox, *view.prompts) if prompt.id == mine.id)


@control("more")
async def more(ctx: Context, prompts: str, page: str) -> None:
    view, prompt = await asked(ctx, prompts)
    if prompt.kind in posts.KINDS:
        await story.open_post(ctx, prompt)
    else:
        await ctx.tell(turn_panel.answering(view, prompt, int(page)), replacing=True)


@control("mine")
async def mine(ctx: Context) -> None:
    await ctx.tell(help_pages.my_moves(await ctx.awaited_view()))


@control("play-for")
async def play_for(ctx: Context, seat: str) -> None:
    ctx.playing = int(seat) or None
    view = await ctx.view()
    post = help_pages.my_moves(view)
    if view.table.held_by(view.seat):
        post.excerpts.append(panels.cards(view).model_copy(update={"picture": None}))
    await ctx.tell(post, replacing=True)


@control("cover")
async def cover(ctx: Context, seat: str) -> None:
    await submit(ctx, moves.TakeCover(player=int(seat)))


@control("resume")
async def resume(ctx: Context) -> None:
    await submit(ctx, lambda ctx: moves.Resume(moderator=ctx.moderator))


@control("hand")
@control("dms")
async def hand(ctx: Context, dms: str | None = None) -> None:
    """Show someone their hand, after turning their hand DMs on or off if they asked."""
    ctx.runner.count_look(ctx.interaction.user.id)
    view = await ctx.view()
    view.require_seat()
    if dms == "on":
        await ctx.store.people.set_dms(ctx.destination, "on", OutboxItem(ctx.destination, "dealt"))
        ctx.runner.delivery.wake(ctx.destination)
    elif dms == "off":
        await ctx.store.people.set_dms(ctx.destination, "off")
    by_dm = (dms or ctx.person.dms) == "on"
    await ctx.tell(panels.hand(view, by_dm=by_dm), replacing=dms is not None)
    for lent in covers.held_by(view.table, ctx.seat):
        if lent.hand and (view.game.has_hands or view.table.decks) and not ctx.playing:
            theirs = panels.cards(ctx.loaded.view(ctx.seat, lent.owner))
            theirs.lines[0] = f"**You are covering for {who(lent.owner)}.** Their hand"
            await ctx.tell(theirs)


@control("status")
async def status(ctx: Context) -> None:
    ctx.runner.count_look(ctx.interaction.user.id)
    await ctx.tell(panels.status(await ctx.view(), ctx.loaded.delivery_problem))


@control("recap")
async def show_recap(ctx: Context) -> None:
    ctx.runner.count_look(ctx.interaction.user.id)
    ctx.playing = None
    view = await ctx.view()
    await ctx.tell(await recap.recap(view, ctx.reading, utcnow().timestamp()))
    await ctx.store.people.note_read(ctx.destination, view.table.move, ctx.interaction.id)


@control("earlier")
async def show_earlier(ctx: Context, move: str, message: str = "0") -> None:
    ctx.runner.count_look(ctx.interaction.user.id)
    await ctx.load()
    await ctx.tell(await recap.earlier(ctx.reading, Position(int(move), int(message))))
