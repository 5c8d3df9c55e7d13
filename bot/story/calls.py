"""The part of a public message that follows the table: who is called, and the buttons that work."""

from collections.abc import Sequence

from bot.messages.markup import clip, escape, italic
from bot.messages.post import Post, button
from bot.render import buttons, prompts
from bot.render.renderer import renderer_of
from bot.story.posts import ChannelPost
from engine.base.text import listing, who
from engine.model.prompts import TURN
from engine.play.views import AnyView, PromptView
from engine.story.posts import NARRATE

_SENTENCE = 140


def live_part(post: ChannelPost, view: AnyView) -> Post:
    asked = [prompt for prompt in view.prompts if prompt.id in post.prompts]
    # A result has a button of its own for its narration.
    answered_here = [prompt for prompt in asked if post.is_call or prompt.kind != NARRATE]
    live = Post(content=_content(post, asked), rows=prompts.answer_rows(answered_here))
    live.pings = [seat for seat in post.pings if who(seat) in live.content]
    live.add(*dict.fromkeys(italic(escape(line)) for prompt in asked for line in prompt.detail.splitlines()))
    if due := min((prompt.due for prompt in asked if prompt.due and not prompt.optional), default=None):
        live.add(italic(f"Deadline <t:{round(due)}:R>"))
    if turns := [prompt.id for prompt in asked if prompt.kind == TURN]:
        live.lead_with(button("Take my turn", "turn", f"{min(turns)}-{max(turns)}", primary=True))
    if view.game.encounters and any(_is_an_npcs_turn(view, prompt) for prompt in asked):
        live.add(buttons.STAND_IN)
    beside = renderer_of(view).prompt_buttons
    live.add(*(beside[prompt.kind] for prompt in asked if prompt.kind in beside))
    offered = {one.label: one for step in post.steps for one in step.buttons if buttons.is_shown(one, view)}
    return live.add(*offered.values())


def _is_an_npcs_turn(view: AnyView, prompt: PromptView) -> bool:
    return bool(prompt.kind == TURN and view.table.characters[prompt.character].npc)


def _content(post: ChannelPost, asked: Sequence[PromptView]) -> str:
    """A line for each thing that is wanted, which starts with whoever it is wanted from."""
    wanted: dict[int, list[str]] = {seat: [why] for seat, why in post.notices.items() if seat in post.pings}
    for seat in dict.fromkeys(prompt.player for prompt in asked):
        wanted[seat] = list(dict.fromkeys(prompt.call for prompt in asked if prompt.player == seat))
    seats_by_sentence: dict[str, list[int]] = {}
    for seat, calls in wanted.items():
        sentence = "; ".join(calls) if len(calls) <= 2 else f"{calls[0]}, and {len(calls) - 1} more"
        seats_by_sentence.setdefault(clip(sentence, _SENTENCE), []).append(seat)
    return "\n".join(
        f"{_addressed(seats, post)} {escape(sentence)}".strip()
        for sentence, seats in seats_by_sentence.items()
    )


def _addressed(seats: Sequence[int], post: ChannelPost) -> str:
    """Mentions stand apart by themselves. A plain name needs a mark after it."""
    return " ".join(map(who, seats)) if set(seats) <= set(post.pings) else f"{listing(map(who, seats))} ·"
