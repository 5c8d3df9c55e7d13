"""What a red23 table waits for, and the suggested answers and the default for each kind of prompt."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from engine.base.errors import passes
from engine.base.text import counted, possessive, who
from engine.games.red23.model import moves, stats
from engine.games.red23.model.characters import Chip, Chips, Fighter, Hero
from engine.games.red23.model.state import Hit, Payout, PromptKind, Red23
from engine.games.red23.model.stats import Stat
from engine.games.red23.rules import box_office, complications, damage, defence, initiative, results
from engine.model.moves import EndTurn
from engine.model.prompts import TURN, PromptKey, Question, SuggestedAnswer
from engine.rules import turns

_STEPS = 5
"""Buttons offer every split of up to this many chips. The commands take any numbers."""
_COLOURS = "Red does damage, White blocks and heals, and Blue bends the story."


def prompt_keys(table: Red23) -> Iterator[PromptKey]:
    for hit in table.hits.values():
        placer = table.placer(hit)
        kind = PromptKind.DAMAGE if placer.id == hit.victim else PromptKind.SPILL
        stage = hit.reds if hit.may_block else -hit.reds  # Any change makes it a new question.
        yield table.prompt_key(kind, placer.id, hit.id, stage)
    for hero in table.heroes:
        if hero.unpicked:
            yield table.prompt_key(PromptKind.COMPLICATION, hero.id, stage=len(hero.unpicked))
    for check in table.checks.values():
        yield from (table.prompt_key(PromptKind.DEFEND, target, check.id) for target in check.awaited)
        if owed := table.owed(check):
            yield table.prompt_key(PromptKind.TAKE, check.maker, check.id, check.paid + owed)
    if table.rounds:
        yield from (
            table.prompt_key(PromptKind.JOKER, member, table.rounds.number)
            for member in table.rounds.undecided
        )
    if table.running and not table.practice:  # A practice earns no XP.
        yield from (
            PromptKey(PromptKind.COLOUR.value, seat, 0, table.session) for seat in box_office.unpicked(table)
        )
    if table.payout:
        yield PromptKey(PromptKind.REMAINDER.value, table.director, 0, table.session, table.payout.left)


def question(table: Red23, key: PromptKey) -> Question:
    if key.kind == PromptKind.COLOUR:
        return _colour(table, key.seat)
    if table.payout and key.kind == PromptKind.REMAINDER:
        return _remainder(table.payout)
    return _QUESTIONS[key.kind](table, table.characters[key.character], key.subject)


def _colour(table: Red23, seat: int) -> Question:
    answers = [
        SuggestedAnswer(chip.value, chip.title(), moves.PickColour(colour=chip), quick=True) for chip in Chip
    ]
    last = table.last_colours.get(seat)
    text = "pick an XP colour, in secret. You share, as XP, what the heroes spend of it from now on."
    default = moves.PickColour(colour=last) if last else None
    rule = "/xp pick changes a colour, until the first chip is spent."
    return Question(
        "XP colour",
        text,
        answers,
        default,
        about="XP colour",
        optional=True,
        rule=rule,
        call=f"Session {table.session}: pick a secret XP colour",
        detail="Those who pick a colour share, as XP, the chips of it that the heroes then spend.",
    )


def _remainder(payout: Payout) -> Question:
    spread = moves.Award()
    answers = [
        SuggestedAnswer(f"one.{seat}", f"1 to {who(seat)}", moves.Award(player=seat, count=1), quick=True)
        for seat in payout.takes
    ]
    answers.append(SuggestedAnswer("spread", "To whoever has least", spread, quick=True))
    text = f"award the {counted(payout.left, 'chip')} left over, for the best descriptions, ideas or play."
    call = f"Award {counted(payout.left, 'leftover chip')} for the best play"
    return Question("remainders", text, answers, spread, about="Remainders", call=call)


def _turn(table: Red23, fighter: Fighter, _block: int) -> Question:
    end = EndTurn(character=fighter.ref)
    answers = [SuggestedAnswer("end", "End turn", end, quick=True)]
    for key, label, refresh, fresh_start in (
        ("refresh", "Refresh and end turn (1 Blue)", True, False),
        ("fresh", "Fresh Start and end turn (1 Blue)", False, True),
        ("both", "Both, and end turn (2 Blues)", True, True),
    ):
        move = moves.FinishTurn(
            character=fighter.ref, refresh=refresh, fresh_start=fresh_start, this_turn=True
        )
        if passes(initiative.require_purchases, table, fighter, move):
            answers.append(SuggestedAnswer(key, label, move))
    if isinstance(fighter, Hero):
        actions = "Play a face card or spend chips" if fighter.feats else "Make a Feat or spend chips"
    else:
        actions = "Spend any chips" if fighter.feats else "Attack or spend chips"
    text = f"your turn. {actions}, then end it."
    blocked = any(check.awaited for check in table.made_by(fighter))
    return Question(
        "turn",
        text,
        answers,
        default=end,
        open_ended=True,
        more="End with a Blue…",
        blocked=blocked,
        call=f"{possessive(fighter.name)} turn",
    )


def _defend(table: Red23, hero: Hero, check_id: int) -> Question:
    check = table.checks[check_id]

    def using(stat: Stat | None, surge: Stat | None = None) -> moves.Defend:
        return moves.Defend(
            character=hero.ref,
            check=str(check.id),
            using=stat.id if stat else "none",
            surge=surge.id if surge else None,
        )

    best = None if hero.down else defence.best(table, check, hero)
    usable = [] if hero.down else stats.usable(stats.defences(hero, table.settings))
    # An NPC's sheet is secret, so the button for their best defence cannot name it.
    answers = [SuggestedAnswer("best", "Defend", using(best), quick=True)] if hero.npc and usable else []
    if best and not hero.npc:
        answers.append(SuggestedAnswer(best.id, f"Defend with {_with_note(best)}", using(best), quick=True))
        usable.remove(best)
    answers += [SuggestedAnswer(stat.id, _with_note(stat), using(stat)) for stat in usable]
    answers.append(
        SuggestedAnswer("none", "No defence", using(None), quick=not any(one.quick for one in answers))
    )
    if best:
        answers += [
            SuggestedAnswer(f"{best.id}+{stat.id}", f"{best.name} + Surge: {stat.name}", using(best, stat))
            for stat in results.surges(table, hero, [best])
        ]
    text = f"defend against {results.describe(table, check)}, now {check.total}."
    blocked = not passes(table.require_damage_placed, hero)
    attacks = "attack" if check.by_mooks else "attacks"
    call = f"{table.characters[check.maker].name} {attacks} {hero.name}: defend"
    return Question(
        "defence", text, answers, default=using(best), more="Other defences…", blocked=blocked, call=call
    )


def _with_note(stat: Stat) -> str:
    return f"{stat.name} {stat.current}" if stat.rating else f"{stat.name} (draw)"


def _splits(owed: int) -> list[Chips]:
    """The ways to take so many chips, with those of one colour first."""
    step = math.ceil(owed / _STEPS)
    mixed = (
        Chips(red=red, white=white, blue=owed - red - white)
        for red in range(owed, -1, -step)
        for white in range(owed - red, -1, -step)
    )
    return list(dict.fromkeys([*(Chips.of(chip, owed) for chip in Chip), *mixed]))


def _take(table: Red23, fighter: Fighter, check_id: int) -> Question:
    check = table.checks[check_id]
    owed = table.owed(check)
    answers = [
        SuggestedAnswer(
            f"{chips.red}.{chips.white}.{chips.blue}",
            str(chips),
            moves.TakeChips(character=fighter.ref, check=str(check.id), chips=chips),
            quick=place < len(Chip),
        )
        for place, chips in enumerate(_splits(owed))
    ]
    chips = counted(owed, "more chip" if check.paid else "chip")
    text = f"take {chips}" + ("." if check.id == table.move else f" for Move {check.id}.")
    # The colours are explained until a hero has spent a chip.
    detail = "" if fighter.npc or table.box_office.total else _COLOURS
    return Question(
        "chips",
        f"{text} {detail}".strip(),
        answers,
        default=answers[list(Chip).index(Chip.WHITE)].move,
        more="Mix…",
        call=f"Take {chips} for {fighter.name}",
        detail=detail,
    )


def _damage(table: Red23, placer: Fighter, hit_id: int) -> Question:
    hit = table.hits[hit_id]
    victim = table.characters[hit.victim]
    most = damage.most_blocked(table, hit)
    answers = [
        SuggestedAnswer(
            f"block.{whites}", f"Block {whites}", moves.Block(hit=hit.id, count=whites), quick=whites == most
        )
        for whites in range(most, 0, -1)
        if whites == most or whites <= _STEPS
    ]
    unblocked = moves.PlaceDamage(hit=hit.id)
    reds = counted(hit.reds, "Red")
    if places := damage.places(table, hit):
        answers += _placings(hit, places, most, by_victim=placer is victim)
        text = f"block {reds} with Whites, or place the damage." if most else f"place {hit.reds} damage."
    else:
        answers.append(SuggestedAnswer("take", "Take the hit", unblocked, quick=True))
        text = f"block {reds} with Whites?"
    call = f"{reds} on {victim.name}: " + ("block, or take the hit" if most else "place the damage")
    if placer is not victim:
        call = f"Place the rest of {possessive(placer.name)} called shot on {victim.name}"
        text = f"your called shot has {hit.reds} damage left for {possessive(victim.name)} Attributes."
    return Question("damage", text, answers, default=unblocked, more="Other ways…", call=call)


def _placings(hit: Hit, places: list[Stat], most_blocked: int, *, by_victim: bool) -> list[SuggestedAnswer]:
    """The answers that say where damage goes. A victim's quick one spreads it, and an attacker's aim it."""

    def place(key: str, label: str, on: str | None, *, quick: bool = False) -> SuggestedAnswer:
        return SuggestedAnswer(key, label, moves.PlaceDamage(hit=hit.id, on=on), quick=quick)

    answers = [
        place(f"all.{stat.id}", f"{hit.reds} on {stat.name}", stat.id, quick=not by_victim) for stat in places
    ]
    if len(places) > 1 or most_blocked:
        label = "Take the hit" if by_victim else "Spread it, highest first"
        answers.insert(0 if by_victim else len(answers), place("spread", label, None, quick=by_victim))
    if hit.reds > 1 and len(places) > 1:
        answers += [place(f"one.{stat.id}", f"Just 1 on {stat.name}", f"{stat.id} 1") for stat in places]
    if 0 < most_blocked < hit.reds:
        for stat in places:
            block = moves.Block(hit=hit.id, count=most_blocked, on=stat.id)
            label = f"Block {most_blocked}, rest on {stat.name}"
            answers.append(SuggestedAnswer(f"block.{most_blocked}.{stat.id}", label, block))
    return answers


def _complication(table: Red23, hero: Hero, _subject: int) -> Question:
    answers = [
        SuggestedAnswer(
            flaw.value,
            f"{flaw.title()}: no {flaw.bars}",
            moves.PickComplication(character=hero.ref, choice=flaw),
            quick=True,
        )
        for flaw in complications.free_flaws(hero)
    ]
    if box := complications.free_box(table, hero):
        nemesis = moves.PickComplication(character=hero.ref, choice="nemesis")
        answers.append(SuggestedAnswer("nemesis", f"Nemesis {box}", nemesis, quick=True))
    suit = hero.unpicked[0]
    text = f"{table.settings.attribute(suit)} fell to 0. Pick a lasting Complication for {suit}."
    call = f"{possessive(hero.name)} {table.settings.attribute(suit)} is at 0: pick a Complication"
    return Question("Complication", text, answers, default=None, call=call)


def _joker(table: Red23, fighter: Fighter, _round: int) -> Question:
    go = partial(moves.PlaceJoker, character=fighter.ref)
    queue = [table.characters[other] for other in turns.require_rounds(table).queue]
    others = [other for other in queue if table.can_act(other)]
    answers = [SuggestedAnswer("first", "Go first", go(where="first"), quick=True)]
    if others:
        answers.append(SuggestedAnswer("last", "Go last", go(where="last"), quick=True))
    answers += [
        SuggestedAnswer(f"after.{other.id}", f"After {other.name}", go(where=other.id))
        for other in others[:-1]
    ]
    text = "you hold a Joker. Pick your place in this round."
    call = f"A Joker for {fighter.name}: pick a place in the round"
    return Question("Joker", text, answers, default=go(where="first"), more="Go after…", call=call)


_QUESTIONS: Mapping[str, Callable[[Red23, Any, int], Question]] = {
    TURN: _turn,
    PromptKind.DEFEND: _defend,
    PromptKind.TAKE: _take,
    PromptKind.DAMAGE: _damage,
    PromptKind.SPILL: _damage,
    PromptKind.COMPLICATION: _complication,
    PromptKind.JOKER: _joker,
}
