"""The turn panel: a move's legal choices as menus, what they come to, and a button that makes the move."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

from bot.messages.markup import bold, escape, italic
from bot.messages.pictures import picture_of
from bot.messages.post import MENU, ROWS, Item, Menu, Post, button
from bot.render import prompts
from bot.render.renderer import renderer_of
from bot.screens import decks, help_pages
from engine.base.names import Choice
from engine.base.text import listing
from engine.menus import cards
from engine.menus.forms import END_TURN, Draft, MoveForm, Pick, forms_of, mark
from engine.menus.shared import STORY, every_form
from engine.model.sheets import fingerprint
from engine.play import require_open
from engine.play.views import AnyView, PromptView

_PHONE_WIDTH = 32
"""About how many letters of a menu fit on a phone."""
_MOST_SHOWN = 24
MORE = "more"
"""The value of the item that turns a long menu's page."""
MOST_PICKS = 4
"""The most choices in a menu that takes several. Each lengthens the ids of the panel's controls."""


class PanelState(NamedTuple):
    """What someone has chosen in a panel so far. It is all in the ids of the panel's controls."""

    form: str
    """The key of the `MoveForm`."""
    marks: Sequence[str] = ()
    """For each of its fields, short hashes of what has been chosen."""
    window: int = 0
    """Which menus show, if a message cannot hold them all."""
    page: int = 0
    """Which part of any long menu shows."""

    @classmethod
    def of(cls, form: str, marks: str, window: str = "0", page: str = "0") -> Self:
        return cls(form, marks.split("."), int(window), int(page))

    @property
    def arguments(self) -> tuple[str, ...]:
        return self.form, ".".join(self.marks), str(self.window), str(self.page)


def find(view: AnyView, key: str) -> MoveForm | None:
    return next((form for form in every_form(view.table) if form.key == key), None)


def opening(view: AnyView, *, ignore_optional: bool = False) -> Post:
    """Someone's usual move if only a turn awaits them, and otherwise all their moves."""
    forms = forms_of(view.table)
    asked = [prompt for prompt in view.my_prompts if not (ignore_optional and prompt.optional)]
    if {prompt.kind for prompt in asked} != {forms.turn}:
        return help_pages.my_moves(view)
    if asked[0].more_first:  # The prompt has a panel of its own.
        return renderer_of(view).prompt_panel(view, asked[0], 0)
    usual = next((form for form in forms.listed[: forms.main_count] if form.is_possible(view)), None)
    return panel(view, PanelState(usual.key)) if usual else help_pages.my_moves(view)


def answering(view: AnyView, prompt: PromptView, page: int) -> Post:
    """The private panel that a prompt opens."""
    if form := forms_of(view.table).answering.get(prompt.kind):
        return panel(view, PanelState(form.key, [mark(str(prompt.subject))]))
    return renderer_of(view).prompt_panel(view, prompt, page)


def panel(view: AnyView, state: PanelState) -> Post:
    require_open(view.table)
    view.require_seat()
    form = find(view, state.form)
    if form is None or not form.is_possible(view):
        return help_pages.my_moves(view)
    draft = Draft(view, form, state.marks)
    state = state._replace(marks=draft.marks)
    post = Post().add(_heading(draft))
    held = decks.held(view)[:_MOST_SHOWN] if form in cards.FORMS else [card.face for card in view.hand]
    if held and form not in STORY:
        post.add(italic(f"You hold {' · '.join(escape(face.shown) for face in held)}"))
        post.add(picture_of(held))  # On a dark screen, the text's black suits are faint.
    post.add(*map(escape, form.forecast(view, draft.values) if draft.complete else ()))
    post.add(*renderer_of(view).panel_additions(view, draft))

    if unanswered := [prompt.topic for prompt in view.my_prompts if prompt.optional]:
        post.add(italic(f"Still open, under Other moves: {escape(listing(dict.fromkeys(unanswered)))}."))

    menus = [
        _menu(pick, number, state)
        for number, pick in enumerate(draft.picks)
        if len(pick.offered) > (1 if pick.field.required else 0)
    ]
    windows = [menus[start : start + ROWS - 1] for start in range(0, len(menus), ROWS - 1)] or [[]]
    post.add(*windows[state.window % len(windows)])
    if draft.complete:
        arguments = (*state.arguments[:2], stamp(view, draft))
        label = deed(draft)
        if form.typed or form.needs_text:
            post.add(button(f"{label}…", "tell", *arguments, primary=True))
        else:
            post.add(button(label, "do", *arguments, primary=True))
            post.add(button("With narration…", "tell", *arguments))
    if len(windows) > 1:
        next_window = state._replace(window=(state.window + 1) % len(windows))
        post.add(button("More choices", "plan", *next_window.arguments))
    return post.add(button("Other moves", "home"), *prompts.ending_turn(view, draft.values.get("character")))


def deed(draft: Draft) -> str:
    """What making the move is called, on its button and over its narration."""
    return f"{draft.form.label}, and end turn" if END_TURN.name in draft.values else draft.form.label


def stamp(view: AnyView, draft: Draft) -> str:
    """Stands for what a complete panel promised, so that its button works for as long as that holds.

    It changes with the forecast, and with the viewer's own next move, so that a second tap spends nothing.
    """
    promised = [str(view.table.pacing.last_moves.get(view.person)), *draft.form.forecast(view, draft.values)]
    return "s" + fingerprint("\n".join(promised))[:6]


def _heading(draft: Draft) -> str:
    """The move's name, and each choice that gets no menu because it was the only one."""
    settled = [pick.chosen[0].name for pick in draft.picks if pick.field.required and len(pick.offered) == 1]
    return " · ".join([bold(draft.form.label), *map(escape, filter(None, settled))])


def _label(pick: Pick, choice: Choice[object]) -> str:
    """Discord shows a menu's chosen item in place of its heading, so repeat the heading where both fit."""
    both = f"{pick.field.heading}: {choice.name}"
    fits = choice.name != pick.field.heading and len(both) <= _PHONE_WIDTH
    return both if fits and pick.chosen == [choice] else choice.name


def _menu(pick: Pick, number: int, state: PanelState) -> Menu:
    field, offered = pick.field, pick.offered
    items = [
        Item(value=field.mark(one), label=_label(pick, one), note=one.note, chosen=one in pick.chosen)
        for one in offered
    ]
    items = list({item.value: item for item in items}.values())
    if len(items) > MENU:
        chosen, rest = [item for item in items if item.chosen], [item for item in items if not item.chosen]
        room = MENU - 1 - len(chosen)
        start = state.page % math.ceil(len(rest) / room) * room
        items = [*chosen, *rest[start : start + room], Item(value=MORE, label="More…")]
    return Menu(
        heading=field.heading if field.required or field.preselect else f"{field.heading}, if you like",
        action="pick",
        arguments=(*state.arguments, str(number)),
        items=tuple(items),
        picks=min(len(items), MOST_PICKS) if field.many else 1,
        least=int(field.required or field.preselect),
    )
