"""Everything that a table is waiting for, and where and of whom each thing is asked."""

from engine.base.errors import NotYoursError, RuleError, StaleError
from engine.base.text import listing, who
from engine.model.moves import Move
from engine.model.places import HOME, Place
from engine.model.prompts import TURN, Asking, Prompt, PromptKey, Question
from engine.model.registry import game_of
from engine.model.table import AnyTable
from engine.rules import approvals, calls, covers, drafts, turns
from engine.story import posts, practice


def prompt_keys(table: AnyTable) -> list[PromptKey]:
    return [
        *game_of(table).prompt_keys(table),
        *turns.prompt_keys(table),
        *calls.prompt_keys(table),
        *drafts.prompt_keys(table),
        *posts.prompt_keys(table),
        *approvals.prompt_keys(table),
        *practice.prompt_keys(table),
    ]


def question(table: AnyTable, key: PromptKey) -> Question:
    return practice.with_hint(table, key, _bare_question(table, key))


def _bare_question(table: AnyTable, key: PromptKey) -> Question:
    if key.kind == practice.HERO:
        return practice.hero_question(table)
    if key.kind == approvals.APPROVE:
        return approvals.question(table, key)
    if key.kind == calls.CALL:
        return calls.question(table, key)
    if key.kind == drafts.PLAY_A_CARD:
        return drafts.question(table, key)
    if key.kind == turns.FIGHT_OVER:
        return turns.fight_over_question()
    if key.kind in posts.KINDS:
        return posts.question(table, key)
    return game_of(table).question(table, key)


def place_of(table: AnyTable, key: PromptKey, latest: Place) -> Place:
    """Where a prompt is asked. `latest` is where the move that is being made was last told."""
    if key.kind in (calls.CALL, drafts.PLAY_A_CARD, *posts.KINDS, *game_of(table).follow_ups):
        place = table.place_of(key.subject)
    elif prompt := table.prompts.find(key):
        place = prompt.place
    elif key.kind == turns.FIGHT_OVER:
        place = turns.require_rounds(table).place
    else:
        nearby = Place(thread=latest.thread)
        place = table.place_to_ask(key) or (nearby if table.threads.may_read(key.seat, nearby) else HOME)
    return table.threads.reachable(place)


def update_prompts(table: AnyTable, latest: Place) -> None:
    """Make the open prompts agree with the state, and forget the places of moves that are finished."""
    needed = {}
    for key in [] if table.closed else prompt_keys(table):
        if key.seat in table.seats:
            asked, place = question(table, key), place_of(table, key, latest)
            stand_in = table.has_stand_in(key)
            cover = None if stand_in else covers.asked_instead(table, key, asked, place)
            needed[key] = Asking(
                lapses=asked.can_time_out,
                place=place,
                outsider=not table.threads.may_read(cover or key.seat, place),
                cover=cover,
                optional=asked.optional,
                quiet=asked.quiet,
                stand_in=stand_in,
            )
    _stop_the_gms_timer(table, needed)
    table.prompts.reconcile(needed, table.now, table.move)
    unfinished = table.open_moves()
    table.placed = {
        move: place for move, place in table.placed.items() if move in unfinished and place != HOME
    }


def _stop_the_gms_timer(table: AnyTable, needed: dict[PromptKey, Asking]) -> None:
    """The GM's turn has no deadline while they wait for a player's answer, which has its own."""
    if any(
        key.seat != table.gm and key.kind != TURN and one.lapses and not one.optional
        for key, one in needed.items()
    ):
        for key, asking in needed.items():
            asking.lapses &= (key.seat, key.kind) != (table.gm, TURN)


def suggested_move(table: AnyTable, key: PromptKey, answer_key: str) -> Move:
    """The move behind one of a prompt's suggested answers."""
    suggested = {answer.key: answer for answer in question(table, key).answers}
    if answer_key not in suggested:
        raise RuleError("That answer is no longer possible. /turn take shows the ones that are.")
    if not suggested[answer_key].is_public and suggested[answer_key].move != question(table, key).default:
        table.require_own_hand(key.seat)
    return suggested[answer_key].move


def own_prompt(table: AnyTable, seat: int, first: int, last: int | None = None) -> Prompt:
    """Find the open prompt that is this seat's to answer, among the ids `first` to `last`, or refuse."""
    prompts = [prompt for prompt in table.prompts.open if first <= prompt.id <= (last or first)]
    if not prompts:
        raise StaleError(first)
    # Someone who was asked the same question later, in a prompt outside the range, may use the button too.
    mine = {prompt.key._replace(seat=seat) for prompt in prompts}
    if found := next((prompt for prompt in table.prompts.open if prompt.key in mine), None):
        return found
    if found := next((prompt for prompt in prompts if prompt.cover == seat), None):
        return found
    prompts = [prompt for prompt in prompts if table.may_read(seat, prompt.place)]
    if not prompts:
        raise NotYoursError("That button is for someone in another scene.")
    players = listing(dict.fromkeys(_whose(table, prompt, alone=len(prompts) == 1) for prompt in prompts))
    raise NotYoursError(f"That button is for {players}. {question(table, prompts[0].key).rule}".rstrip())


def _whose(table: AnyTable, prompt: Prompt, *, alone: bool) -> str:
    player, name = who(prompt.player), table.name_asked(prompt.key)
    if not prompt.key.character:
        return player
    return f"{player}, who plays {name}" if alone else f"{player} (as {name})"
