"""The Story panel, the GM's notes and the premise."""

from bot.messages.markup import bold, italic
from bot.messages.post import Item, Post, button, menus
from bot.render import prompts, standing
from bot.screens import decks
from engine.base.errors import passes
from engine.menus.shared import STORY
from engine.model.story import NOTEBOOK
from engine.play import require_open
from engine.play.views import AnyView
from engine.story import scenes, secrets


def panel(view: AnyView, thread: int) -> Post:
    """What the viewer can do for the story, besides their game's moves."""
    table, seat = view.table, view.seat
    require_open(table)
    view.require_seat()
    post = Post().add("**Story**", *standing.scenes(view, most=5))
    forms = [button(f"{form.label}…", "plan", form.key) for form in STORY if form.is_possible(view)]
    prompts.add(post, [prompt for prompt in view.inbox if prompt.quiet][-1:])
    post.add(button("Narrate…", "narrate", primary=True), *forms)
    if thread in table.scene_titles and passes(scenes.require_may_lead, table, seat, ""):
        post.add(button("End scene", "end-scene"))
    if passes(secrets.noted, table, seat, None):
        post.add(button("Notes", "notes", NOTEBOOK))
        post.add(*([button("Write an NPC…", "create-npc")] if view.game.has_gm else []))
    post.add(*decks.way_to_a_first(view))
    post.add(button("Premise", "premise"), button("Nudge", "nudge"), button("X-card…", "x-card"))
    return post.add(button("Other moves", "home"))


def notes(view: AnyView, typed: str | None) -> Post:
    table = view.table
    character = secrets.noted(table, view.seat, typed)
    about = character.id if character else NOTEBOOK
    post = Post(
        speaker=f"Notes on {character.name}" if character else "Notebook", story=table.notes.get(about, "")
    )
    post.add(italic("Only you can read these." if post.story else "There is nothing here yet."))
    items = [
        Item(value=str(one.id), label=one.name, note="has notes" if table.notes.get(one.id) else "")
        for one in sorted(table.known_to(view.seat), key=lambda one: not table.notes.get(one.id))
    ]
    post.rows += menus("Notes on a character…", items, "notes")[:4]
    post.add(button("Edit…", "edit-notes", about, primary=True))
    return post.add(*([button("Notebook", "notes", NOTEBOOK)] if character else []))


def premise(view: AnyView) -> Post:
    table = view.table
    post = Post(story=table.premise.text)
    if table.premise.title or post.story:
        post.add(*([bold(table.premise.title)] if not post.story else []))
        post.speaker = table.premise.title if post.story else ""
    else:
        post.add("This campaign has no premise yet. Newcomers are shown it when they join.")
    if passes(table.require_host_or_gm, view.seat, ""):
        post.add(button("Edit…", "edit-premise", primary=True))
    return post


def x_card() -> Post:
    return Post().add(
        "The **X-card** asks everyone to stop and take the story another way, and stops the timers.",
        "Nobody is told that it was you, and you need give no reason.",
        button("Play the X-card", "play-x-card", primary=True),
    )
