"""The words, the suggested answers and the default for each kind of prompt."""

from collections.abc import Callable, Mapping

from engine.base.text import counted, listing, possessive, who
from engine.games.capes import prompts
from engine.games.capes.model import moves, script
from engine.games.capes.model.goals import REACTING, Aim
from engine.games.capes.model.state import Asked, Capes, Gift
from engine.games.capes.rules import claims, picking, resolving, rolls, scenes
from engine.model.moves import Move
from engine.model.prompts import PromptKey, Question, SuggestedAnswer

AIMS = {Aim.UP: "Raise it with…", Aim.DOWN: "Lower it with…", Aim.ASK: "Roll first, then decide, with…"}
END_ACTION = "End Action"


def question(table: Capes, key: PromptKey) -> Question:
    return _QUESTIONS[key.kind](table, key)


def _pass_answer(key: PromptKey, label: str) -> SuggestedAnswer:
    return SuggestedAnswer("pass", label, moves.Pass(on=prompts.ref(key)), quick=True)


def _default_pass(key: PromptKey) -> Move:
    return moves.Pass(on=prompts.ref(key), chosen=False)


def _frame(table: Capes, key: PromptKey) -> Question:
    text = f"frame Scene {table.scenes_made + 1}. Where are we, and what is going on?"
    answers = [_pass_answer(key, "Pass it on")]
    rule = "Scenes are framed in turn round the table."
    call = f"frame Scene {table.scenes_made + 1}"
    return Question(
        "next Scene",
        text,
        answers,
        _default_pass(key),
        open_ended=True,
        more_first=True,
        rule=rule,
        call=call,
    )


def _castings(table: Capes, seat: int, menu: str) -> list[SuggestedAnswer]:
    return [
        SuggestedAnswer(
            f"cast.{figure.id}",
            figure.name if figure.seat == seat else f"{figure.name} · {who(figure.seat)}'s",
            moves.Cast(character=figure.ref),
            menu=menu,
        )
        for figure in scenes.castable(table, seat)
    ]


def _cast(table: Capes, key: PromptKey) -> Question:
    sitting_out = [] if table.practice else [_pass_answer(key, "Sit out")]
    answers = [*sitting_out, *_castings(table, key.seat, "Play someone…")]
    default = _default_pass(key)
    if last := scenes.last_character(table, key.seat):
        default = moves.Cast(character=last.ref)
        answers.insert(0, SuggestedAnswer(f"last.{last.id}", f"Play {last.name}", default))
    text = "take a character for this Scene: your own, anyone's who is free, or a new one."
    more, rule = "Choose a character…", "Anyone else can use /scene cast."
    call = f"who do you play in Scene {table.require_scene().number}?"
    return Question(
        "character", text, answers, default, open_ended=True, more=more, more_first=True, rule=rule, call=call
    )


def _opening(table: Capes, key: PromptKey) -> Question:
    seat, opening = key.seat, claims.require_opening(table)
    answers = [_pass_answer(key, "No Claim" if table.goals else "No more characters")]
    if opening.may_drop:
        answers.append(SuggestedAnswer("drop", "End the Scene", moves.DropGoals(), quick=True))
    answers += _castings(table, seat, "First, add a character for a Story Token…")
    answers += [
        SuggestedAnswer(
            f"claim.{goal.id}.{side}",
            f"{side.title()}: {goal.name}",
            moves.Claim(goal=goal.ref, side=side),
            menu="Claim a side…",
        )
        for goal, side in claims.open_to(table, seat)
    ]
    topic, more, text = "Claim", "Claim…", "claim one side of one Goal?"
    if not table.goals:
        topic, more, text = "extra character", "Add a character…", "add another character, for a Story Token?"
    elif any(map(table.tokens_of, table.players)):
        text += " A Story Token can first add a character."
    rule = "Each player has one Claim a Page."
    wanted = "claim a side" if table.goals else "add a character"
    if opening.may_drop:
        wanted += ", or end the Scene"
    call = f"Page {table.require_scene().page.number}: {wanted}?"
    return Question(
        topic,
        text,
        answers,
        _default_pass(key),
        open_ended=True,
        more=more,
        more_first=True,
        rule=rule,
        call=call,
    )


def _action(table: Capes, key: PromptKey) -> Question:
    call = f"{possessive(table.name_asked(key))} Action"
    if key.stage:
        text, done, more = "use an Inspiration, or end your Action.", END_ACTION, "Use an Inspiration…"
        call += ": use an Inspiration too?"
    else:
        possible = "Create a Goal, or roll a die on one." if table.goals else "Create a Goal."
        text, done, more = f"your Action. {possible}", "Pass", "Take my turn"
    rule = "Actions go round the table, one for each character."
    answers = [_pass_answer(key, done)]
    return Question(
        "Action",
        text,
        answers,
        _default_pass(key),
        open_ended=True,
        more=more,
        more_first=True,
        rule=rule,
        call=call,
    )


def _keep(table: Capes, key: PromptKey) -> Question:
    goal = table.require_scene().goals[key.subject]
    roll = goal.require_undecided()
    keep, back = (moves.Decide(goal=goal.id, keep=keeping) for keeping in (True, False))
    answers = [SuggestedAnswer("back", f"Turn it back to {roll.die.value}", back, quick=True)]
    # Keeping an equal roll changes nothing, except that after an Action it lets people react.
    if roll.value != roll.die.value or not goal.reactions:
        answers.insert(0, SuggestedAnswer("keep", f"Keep the {roll.value}", keep, quick=True))
    aim = goal.default_aim(table.characters[roll.character], roll.die.side)
    default = keep if rolls.meets_aim(aim, roll.die, roll.value) else back
    asked = f"the {roll.value} on “{goal.name}”?"
    return Question("roll", f"keep {asked}", answers, default, about=goal.name, call=f"keep {asked}")


def _react(table: Capes, key: PromptKey) -> Question:
    goal = prompts.reacted_on(table, key)
    die, cast = goal.require_reactions().die, table.cast_of(key.seat)
    uses = picking.ability_choices(picking.usable_abilities(cast, die.value), cast)
    answers = [
        SuggestedAnswer(
            f"{aim}.{use.id}", use.label, moves.React(goal=goal.ref, ability=use.id, aim=aim), menu=AIMS[aim]
        )
        for aim in goal.aims_for(cast[0], die)
        for use in uses
    ]
    return Question(
        "reaction" if sum(one.busy for one in table.goals) == 1 else f"reaction on {goal.name}",
        f"react to {die} on “{goal.name}”?",
        [_pass_answer(key, "No reaction"), *answers],
        _default_pass(key),
        call=f"react to {die} on “{goal.name}”?",
        more="React…",
        more_first=True,
        about=goal.name,
        rule=f"{REACTING} The roller has the first chance.",
    )


def _extra(table: Capes, key: PromptKey) -> Question:
    answers = [
        SuggestedAnswer(f"extra.{one.id}", f"{one.name} acts again", moves.ExtraAction(character=one.ref))
        for one in table.cast_of(key.seat)
    ]
    return Question(
        "extra Action",
        "spend a Story Token on one more Action before Goals resolve?",
        [*answers, _pass_answer(key, "No extra Action")],
        _default_pass(key),
        call="spend a Story Token on an extra Action?",
        more="Extra Action…",
        more_first=True,
        rule="An extra Action costs a Story Token.",
    )


def _pairing(table: Capes, key: PromptKey) -> Question:
    resolution = table.resolutions[key.subject]
    best, *others = resolving.pairings(table, resolution)
    default = moves.Resolve(goal=f"id:{resolution.goal}")
    answers = [SuggestedAnswer("best", f"Best pairing: {best.result}", default, quick=True)]
    answers += [
        SuggestedAnswer(
            str(one),
            f"{one} · {one.result}",
            default.model_copy(update={"pairing": str(one)}),
            menu="Pair them another way…",
        )
        for one in others
    ]
    dice = f"your {listing(resolution.winners)} with their {listing(resolution.losers)}"
    text = f"pair {dice}, for Inspirations from “{resolution.name}”."
    call = f"pair the dice of “{resolution.name}”"
    return Question(
        "pairing", text, answers, default, more="Other pairings…", about=resolution.name, call=call
    )


def _gift(table: Capes, key: PromptKey) -> Question:
    gift = next(gift for gift in table.gifts if gift.id == key.subject)
    goal, evenly = table.resolutions[gift.goal].name, moves.Give(gift=gift.id)

    def giving(taker: int, count: int | None, label: str, *, quick: bool = False) -> SuggestedAnswer:
        move = moves.Give(gift=gift.id, player=taker, count=count)
        return SuggestedAnswer(f"{taker}.{count or 'all'}", f"{label} {who(taker)}", move, quick=quick)

    if len(gift.takers) < 2:
        answers = [SuggestedAnswer("even", "Give", evenly, quick=True)]
    elif gift.tokens > 1:
        answers = [SuggestedAnswer("even", "Share evenly", evenly, quick=True)]
        answers += [giving(taker, None, "All to") for taker in gift.takers]
        answers += [giving(taker, 1, "One to") for taker in gift.takers]
    else:
        answers = [giving(taker, None, "To", quick=True) for taker in gift.takers]
    what = resolving.gift_in_words(gift.tokens, gift.inspiration)
    return Question(
        "gift",
        f"give {what} to whoever opposed you best on “{goal}”.",
        answers,
        evenly,
        more="Choose…",
        about=_caption(table, gift),
        call=f"give {what} to an opponent",
        detail=f"{_caption(table, gift)}: {who(gift.giver)} gives, for “{goal}”"
        if len(table.gifts) > 1
        else "",
    )


def _caption(table: Capes, gift: Gift) -> str:
    """A few words that tell a gift's buttons from those of every other gift."""
    what = counted(gift.tokens, "Token") if gift.tokens else f"Inspiration {gift.inspiration}"
    alike = [one for one in table.gifts if (one.tokens, one.inspiration) == (gift.tokens, gift.inspiration)]
    return f"{what}, gift {alike.index(gift) + 1}" if len(alike) > 1 else what


def _ending(table: Capes, key: PromptKey) -> Question:
    resolution = table.resolutions[key.subject]
    ending = script.ending(resolution.name, None if resolution.deadlock else resolution.side)
    told = moves.Conclude(goal=resolution.goal, text=ending)
    answers = [SuggestedAnswer("told", "Tell it for me", told, quick=True)]
    call = f"tell how “{resolution.name}” ends"
    return Question("ending", f"{call}.", answers, told, open_ended=True, about=resolution.name, call=call)


_QUESTIONS: Mapping[str, Callable[[Capes, PromptKey], Question]] = {
    Asked.FRAME: _frame,
    Asked.CAST: _cast,
    Asked.OPENING: _opening,
    Asked.ACTION: _action,
    Asked.KEEP: _keep,
    Asked.REACT: _react,
    Asked.EXTRA: _extra,
    Asked.PAIRING: _pairing,
    Asked.GIFT: _gift,
    Asked.ENDING: _ending,
}
