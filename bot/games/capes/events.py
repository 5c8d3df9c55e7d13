"""The words for Capes' events, and for the shared events that it words differently."""

from collections.abc import Iterable, Iterator
from functools import singledispatch

from bot.games.capes import board, buttons
from bot.messages.markup import bold, escape, italic
from bot.messages.post import OPENING, About, Filler, Heading, Part, Ping, Quiet, Revisable, Unlogged, button
from bot.render import buttons as shared_buttons
from bot.render.events import describe
from bot.render.events.table import seal, seat_line
from engine.base import limits
from engine.base.text import counted, listing, possessive, who
from engine.games.capes.model import events
from engine.games.capes.model.goals import Aim, Side
from engine.games.capes.rules.resolving import gift_in_words
from engine.model import events as shared

_OUTCOMES = {Side.FOR: "succeeds", Side.AGAINST: "fails", None: "ends in a deadlock"}


@singledispatch
def reworded(event: shared.Event) -> Iterable[Part]:
    return describe(event)


@reworded.register
def _opened(event: shared.Opened) -> Iterator[Part]:
    yield OPENING
    yield f"**{event.title}**: a table is open, with {who(event.host)} as host. There is no GM."
    yield Unlogged("Tap **Join** and make a character. Anyone can then **Frame a Scene**. New here? `/help`")
    yield seal(event.commitment)
    yield shared_buttons.JOIN
    yield buttons.FRAME


@reworded.register
def _make_a_character(_event: shared.PregensOffered) -> Iterator[Part]:
    yield "Make a hero, a villain or a bystander. A Scene needs some of each, and you can swap for the next."
    yield from buttons.MAKE


@reworded.register
def _character_added(event: shared.CharacterAdded) -> Iterator[Part]:
    yield OPENING
    yield seat_line(event.seat, f"brings {listing(map(bold, event.party))}.")
    if event.veteran:
        yield f"{escape(event.name)} is a veteran."


@reworded.register
def _left(event: shared.Left) -> Iterator[Part]:
    yield from describe(event.model_copy(update={"characters": ()}))
    if event.characters:
        yield f"Anyone may take over {listing(map(bold, event.characters))}, with `/scene cast`."


@reworded.register
def _session_started(event: shared.SessionStarted) -> Iterator[Part]:
    """Framing a Scene can start a session, and then the call to pick characters is ping enough."""
    return (part for part in describe(event) if isinstance(part, About | str))


@reworded.register
def _narrated_late(event: shared.Acts | events.Recounts) -> Iterator[Part]:
    """An Action is one post, though its stakes, splits and roll may come before its narration."""
    return (part._replace(awaits_story=True) if isinstance(part, About) else part for part in describe(event))


def _page_topic(scene: int, page: int) -> str:
    return f"page:{scene}:{page}"


@describe.register
def _on_page(event: events.OnPage) -> Iterator[Part]:
    yield About(_page_topic(event.scene, event.page))


@describe.register
def _on_resolved(event: events.OnResolved) -> Iterator[Part]:
    speaker = who(event.narrator) if event.narrator else ""
    yield About(f"resolved:{event.goal}", speaker, awaits_story=event.narrator is not None)


@describe.register
def _goal_shown(event: events.GoalShown) -> Iterator[Part]:
    yield Revisable(f"goal:{event.name}", board.score(event))


# Scenes and Pages


@describe.register
def _framed(event: events.Framed) -> Iterator[Part]:
    yield About(OPENING.topic if event.opens_session else None, also=_page_topic(event.number, 1))
    yield Heading(f"**Scene {event.number}**, framed by {who(event.seat)}: {escape(event.setting)}")


def _in_passing(line: str) -> Iterator[Part]:
    """A pass that changes nothing is posted only if it comes with narration."""
    yield About()
    yield Quiet(line)


@describe.register
def _framing_passed(event: events.FramingPassed) -> Iterator[Part]:
    return _in_passing(f"{who(event.seat)} passes the framing on.")


def _paid(tokens_left: int) -> str:
    return f"spends a Story Token ({tokens_left} left)"


@describe.register
def _cast_in(event: events.CastIn) -> Iterator[Part]:
    how = "plays" if event.tokens_left is None else f"{_paid(event.tokens_left)} to also play"
    was = f", who was {who(event.was)}'s" if event.was != event.seat else ""
    yield f"{who(event.seat)} {how} {bold(event.name)}{was}."


@describe.register
def _sat_out(event: events.SatOut) -> Iterator[Part]:
    yield f"{who(event.seat)} sits this Scene out, and can still come in with `/scene cast`."


@describe.register
def _drop_agreed(event: events.DropAgreed) -> Iterator[Part]:
    yield f"{who(event.seat)} would drop the Goals and end the Scene."


@describe.register
def _drop_refused(_event: events.DropRefused) -> Iterator[Part]:
    yield "Not everyone agrees, so the Scene goes on."


@describe.register
def _scene_ended(event: events.SceneEnded) -> Iterator[Part]:
    yield f"**Scene {event.number} is over.**"
    if event.dropped:
        yield f"Dropped: {listing(map(bold, event.dropped))}."


@describe.register
def _page_began(event: events.PageBegan) -> Iterator[Part]:
    yield f"**Page {event.number}** · {who(event.starter)} starts."
    yield from map(board.score, event.goals)
    yield board.picture(event.goals)
    if event.deadlocked:
        tied = listing(map(bold, event.deadlocked))
        yield f"No move can break the tie on {tied}. A Claim on either side will end it as a deadlock."
    if event.may_drop:
        yield "Everyone passed. If all agree to **End the Scene**, the Goals go and stakes come back."


@describe.register
def _overdrawn(event: events.Overdrawn) -> Iterator[Part]:
    result = f"falls to **{event.value}**" if event.value < event.die.value else _holds(event.value)
    die = f"{event.die} on {bold(event.goal)}"
    yield f"{escape(event.name)} is overdrawn with {event.debt} Debt: {die} {result}."


def _claim_line(seat: int, text: str) -> Revisable:
    return Revisable(f"claim:{seat}", f"{who(seat)} {text}.")


@describe.register
def _wished(event: events.Wished) -> Iterator[Part]:
    side = f"the side {event.side} {bold(event.goal)}"
    if event.rank > 1:
        yield Revisable(
            f"fallback:{event.seat}:{event.rank}", f"{who(event.seat)} would fall back on {side}."
        )
    else:
        unless = f", unless {listing(map(who, event.ahead), 'or')} does" if event.ahead else ""
        yield _claim_line(event.seat, f"claims {side}{unless}")
    if event.ahead:
        yield button("Add a fallback", "fallbacks", event.page)


@describe.register
def _readied(event: events.Readied) -> Iterator[Part]:
    return _in_passing(f"{who(event.seat)} is ready" + (", with no Claim." if event.could_claim else "."))


@describe.register
def _outbid(event: events.Outbid) -> Iterator[Part]:
    yield _claim_line(event.seat, "has no Claim: what they asked for went to someone nearer the starter")


@describe.register
def _fell_back(event: events.FellBack) -> Iterator[Part]:
    yield _claim_line(
        event.seat, f"loses their first choice, and claims the side {event.side} {bold(event.goal)}"
    )


@describe.register
def _actions_began(event: events.ActionsBegan) -> Iterator[Part]:
    yield f"Actions: {escape(', '.join(event.order))}"


# Actions


@describe.register
def _passed(event: events.Passed) -> Iterator[Part]:
    if event.acted:
        line = f"{escape(possessive(event.name))} Action ends."
        yield from (Quiet(line), Filler(line))
    else:
        yield f"{escape(event.name)} passes."


@describe.register
def _extra_bought(event: events.ExtraBought) -> Iterator[Part]:
    yield f"{who(event.seat)} {_paid(event.tokens_left)} on an extra Action for {escape(event.name)}."


@describe.register
def _extra_declined(event: events.ExtraDeclined) -> Iterator[Part]:
    return _in_passing(f"{who(event.seat)} takes no extra Action.")


@describe.register
def _goal_created(event: events.GoalCreated) -> Iterator[Part]:
    yield f"{escape(event.name)} sets this Goal."


def _holds(rolled: int) -> str:
    return f"holds, on a roll of {rolled}"


@describe.register
def _rolled(event: events.Rolled) -> Iterator[Part]:
    if event.kept is None:
        result = f"comes up **{event.value}**"
    elif event.kept:
        result = f"{'rises' if event.aim is Aim.UP else 'falls'} to **{event.value}**"
    else:
        result = _holds(event.value)
    verb, cost = "reacts with" if event.reaction else "uses", ", for a Debt" if event.ability.powered else ""
    yield f"{escape(event.name)} {verb} {escape(str(event.ability))}{cost}: {event.die} {result}."


@describe.register
def _untold(event: events.Untold) -> Iterator[Part]:
    yield button("Narrate", "recount", event.goal, event.move)


@describe.register
def _decided(event: events.Decided) -> Iterator[Part]:
    fate = f"keeps the **{event.value}**" if event.kept else f"turns the die back to **{event.die.value}**"
    yield f"{escape(event.name)} {fate}."


@describe.register
def _no_reaction(event: events.NoReaction) -> Iterator[Part]:
    return _in_passing(f"{who(event.seat)} does not react on {bold(event.goal)}.")


@describe.register
def _reactions_over(event: events.ReactionsOver) -> Iterator[Part]:
    yield Quiet(italic(f"Reactions on {escape(event.goal)} are over."))


@describe.register
def _staked(event: events.Staked) -> Iterator[Part]:
    left = event.debt or "none"
    yield f"{escape(event.name)} stakes {event.count} Debt {event.side} it, and has {left} left."


@describe.register
def _die_split(event: events.DieSplit) -> Iterator[Part]:
    yield f"{escape(event.name)} splits {event.die} into {listing(event.halves)}."


@describe.register
def _die_lifted(event: events.DieLifted) -> Iterator[Part]:
    yield f"{escape(event.name)} spends an Inspiration: {event.die} rises to **{event.value}**."


# Resolving


@describe.register
def _unresolved(event: events.Unresolved) -> Iterator[Part]:
    why = f"the side {event.leader} it leads, unclaimed" if event.leader else "it is tied"
    yield f"{bold(event.goal)} does not resolve: {why}."


@describe.register
def _resolved(event: events.Resolved) -> Iterator[Part]:
    outcome, score = _OUTCOMES[event.side], "{} to {}".format(*event.totals)
    yield f"{bold(f'{event.name} {outcome}')}, {score}. {who(event.resolver)} tells how."
    yield from _ask_for_the_ending(event, outcome)


@describe.register
def _deadlocked(event: events.Deadlocked) -> Iterator[Part]:
    outcome = _OUTCOMES[None]
    yield f"{bold(f'{event.name} {outcome}')}, {event.total} all. {who(event.resolver)} tells how."
    yield "No move could break the tie, so neither side wins."
    yield from _ask_for_the_ending(event, outcome)


def _ask_for_the_ending(event: events.Resolved | events.Deadlocked, outcome: str) -> Iterator[Part]:
    yield Ping(seat=event.resolver, why=f"“{event.name}” {outcome}: tell us how")
    yield button(f"Narrate: {event.name}", "conclude", event.goal, primary=True)


@describe.register
def _concluded(event: events.Concluded) -> Iterator[Part]:
    yield Quiet(f"That is how {bold(event.goal)} {_OUTCOMES[event.side]}.")


@describe.register
def _debt_returned(event: events.DebtReturned) -> Iterator[Part]:
    whose = escape(possessive(event.name))
    ways = {event.staked: "comes back", 2 * event.staked: "comes back doubled", 0: "adds nothing"}
    how = ways.get(event.gained, f"comes back as {event.gained}")
    yield f"{whose} stake of {event.staked} {how}: now {event.debt} Debt."


@describe.register
def _debt_lost(event: events.DebtLost) -> Iterator[Part]:
    yield f"{escape(event.name)} is at the limit of {limits.NUMBER} Debt, so {event.count} is not added."


@describe.register
def _tokens_lost(event: events.TokensLost) -> Iterator[Part]:
    yield f"{who(event.seat)} can hold {limits.NUMBER} Story Tokens, and so loses {event.count} of those."


@describe.register
def _inspirations_lost(event: events.InspirationsLost) -> Iterator[Part]:
    lowest = listing(event.values)
    yield f"{who(event.seat)} can hold {limits.LIST} Inspirations, and so loses the lowest: {lowest}."


@describe.register
def _tokens_won(event: events.TokensWon) -> Iterator[Part]:
    yield Quiet(f"{who(event.seat)}'s stake becomes {counted(event.tokens, 'Story Token')} to give away.")


@describe.register
def _paired(event: events.Paired) -> Iterator[Part]:
    pairs = ", ".join(f"{winner or 'none'} with {loser or 'none'}" for winner, loser in event.pairs)
    values = listing(f"**{value}**" for value in event.inspirations)
    won = {0: "no Inspiration", 1: f"an Inspiration of {values}"}.get(len(event.inspirations))
    yield f"{who(event.seat)} gains {won or f'Inspirations of {values}'}, pairing {pairs}."


@describe.register
def _given(event: events.Given) -> Iterator[Part]:
    what = gift_in_words(event.tokens, event.inspiration)
    if event.taker:
        yield f"{who(event.giver)} gives {who(event.taker)} {what}."
    else:
        yield f"No other player opposed {who(event.giver)}, who discards {what}."


@describe.register
def _corrected(event: events.Corrected) -> Iterator[Part]:
    change = f"{event.what}: {event.was or 'none'} → {event.now or 'none'}"
    yield f"A **correction** to {bold(event.goal)}, {escape(change)}"
    yield from map(escape, event.consequences)


@describe.register
def _inherited(event: events.Inherited) -> Iterator[Part]:
    held = f"{counted(event.tokens, 'Story Token')} and {counted(event.inspirations, 'Inspiration')}"
    yield f"With them come their old player's {held}."
