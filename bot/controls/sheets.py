"""The forms for sheets. A refused sheet is kept, so that nobody types it twice."""

from typing import NamedTuple, Self

import discord

from bot.controls import modals
from bot.controls.modals import TextBox
from bot.controls.router import control
from bot.messages.markup import length
from bot.messages.post import button
from bot.moves.context import Context
from bot.moves.submit import submit
from engine.base import limits
from engine.base.errors import RuleError
from engine.base.text import decode
from engine.model import moves, sheets
from engine.model.table import Character
from engine.rules import characters


class SheetPurpose(NamedTuple):
    """What a typed sheet is for: a new character or an edit. Its fields go into the form's id."""

    role: str
    """`pc`, `npc`, `hidden` for an NPC off stage, or `veteran`."""
    character: str = ""
    """The id of the character to edit, or nothing for a new one."""
    based_on: str = ""
    """The fingerprint of the sheet that the edit started from."""

    @classmethod
    def of(cls, *, npc: bool = False, veteran: bool = False, hidden: bool = False) -> Self:
        return cls("hidden" if hidden else "npc" if npc else "veteran" if veteran else "pc")

    @property
    def is_npc(self) -> bool:
        return self.role in {"npc", "hidden"}

    @property
    def key(self) -> str:
        return ":".join(self)

    @property
    def start_key(self) -> str:
        """The name of the draft that holds the sheet that an edit started from."""
        return f"start:{self.character}"

    def move(self, sheet: str, started_from: str | None) -> moves.Move:
        veteran = self.role == "veteran"
        if not self.character:
            return moves.AddCharacter(
                sheet=sheet, npc=self.is_npc, veteran=veteran, off_stage=self.role == "hidden"
            )
        if sheets.fingerprint(started_from or "") != self.based_on:
            started_from = None
        return moves.EditCharacter(
            character=f"id:{self.character}",
            sheet=sheet,
            veteran=veteran,
            based_on=self.based_on or None,
            started_from=started_from,
        )


async def open_sheet(
    ctx: Context, purpose: SheetPurpose, *, editing: bool = False, typed: str | None = None
) -> None:
    """Open the form on the last refused try at the same thing, or else on the sheet or a template."""
    view = await ctx.seated_view()
    if purpose.role != "hidden":
        ctx.require_may_publish()  # Say so before anything is typed.
    characters.require_may_add(view.table, view.seat, npc=purpose.is_npc, veteran=purpose.role == "veteran")
    # The Fix it button of an edit names its draft, and the sheet that this started from.
    draft = await ctx.store.people.draft(ctx.destination, purpose.key) if purpose.character else None
    title, text = "New NPC" if purpose.is_npc else "New character", view.game.sheets.template
    if editing:
        character = characters.editable(view.table, view.seat, typed)
        title, text = f"Edit {character.name}", view.game.sheets.write(character)
        if draft is None:
            purpose = await _start_edit(ctx, purpose.role, character)
    draft = draft or await ctx.store.people.draft(ctx.destination, purpose.key)
    if length(draft or text) > modals.LONGEST:
        raise RuleError(
            f"That sheet is longer than a form's {modals.LONGEST:,} characters. Get it with "
            "/character export, change the file, and give it to /character edit in the file option."
        )
    await modals.ask(
        ctx,
        title,
        "sheet",
        purpose,
        TextBox("sheet", "One Key: value on each line", modals.LONGEST, draft or text),
    )


async def _start_edit(ctx: Context, role: str, character: Character) -> SheetPurpose:
    """Keep the sheet as it stands, so that an edit that play overtakes can change only its own lines."""
    text = characters.write_sheet(ctx.loaded.table, character)
    purpose = SheetPurpose(role, str(character.id), sheets.fingerprint(text))
    await ctx.store.people.keep_draft(ctx.destination, purpose.start_key, text)
    return purpose


async def save_sheet(ctx: Context, purpose: SheetPurpose, sheet: str) -> None:
    async def move(ctx: Context) -> moves.Move:
        return purpose.move(sheet, await ctx.store.people.draft(ctx.destination, purpose.start_key))

    try:
        await submit(ctx, move)
    except RuleError as error:
        post = await ctx.refusal(error)
        if isinstance(error, characters.OvertakenError):
            post.hand_back(sheet)
            edited = ctx.loaded.table.known(ctx.seat, f"id:{purpose.character}")
            purpose, sheet = await _start_edit(ctx, purpose.role, edited), error.sheet
        if ctx.seat and length(sheet) <= modals.LONGEST:
            await ctx.store.people.keep_draft(ctx.destination, purpose.key, sheet)
            post.add(button("Fix it", "fix", *purpose, primary=True))
        elif ctx.interaction.type is discord.InteractionType.modal_submit:
            post.hand_back(sheet)
        await ctx.tell(post)
    except Exception:
        ctx.unsaved = sheet  # The store may be what failed, so it goes back as a file.
        raise
    else:
        await ctx.store.people.drop_draft(ctx.destination, purpose.key)


async def save_file(
    ctx: Context,
    purpose: SheetPurpose,
    file: discord.Attachment,
    *,
    editing: bool = False,
    typed: str | None = None,
) -> None:
    view = await ctx.seated_view()
    if editing:
        purpose = SheetPurpose(purpose.role, str(characters.editable(view.table, view.seat, typed).id))
    limits.require_sheet_size(file.size)
    await save_sheet(ctx, purpose, decode(await file.read()))


@control("create")
async def _create(ctx: Context) -> None:
    await open_sheet(ctx, SheetPurpose.of())


@control("create-npc")
async def _create_npc(ctx: Context) -> None:
    await open_sheet(ctx, SheetPurpose.of(hidden=True))


@control("fix")
async def _fix(ctx: Context, *parts: str) -> None:
    purpose = SheetPurpose(*parts)
    await open_sheet(ctx, purpose, editing=bool(purpose.character), typed=f"id:{purpose.character}")


@control("sheet")
async def _sheet(ctx: Context, *parts: str) -> None:
    await save_sheet(ctx, SheetPurpose(*parts), modals.typed(ctx)[0])
