"""Play each ready-made fight and a Capes Scene many times, from fixed seeds, with stand-ins in every seat."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from engine.model.registry import GAME_KEYS, game_named
from engine.stand_ins.choosing import stand_in_for
from tests.support import simulation

PARTIES = (3, 4, 5)


def measure(pool, game, encounter, heroes, fights, attacks=None):
    play = partial(simulation.fight, game, encounter.id, heroes, attacks=attacks)
    played = list(pool.map(play, range(fights), chunksize=5))
    return {
        "name": f"{game}: {encounter.title}, {heroes} heroes" + (f", only {attacks[0]}" if attacks else ""),
        "boss": encounter.boss,
        "won": round(mean(one.won for one in played), 3),
        "rounds": round(mean(one.rounds for one in played), 2),
        "stalled": sum(one.stalled for one in played),
        "leader_acted": round(mean(one.leader_acted for one in played), 3),
        "fights": fights,
    }


def show(row):
    acted = f", boss acted in {row['leader_acted']:.0%}" if row["boss"] else ""
    figures = f"won {row['won']:4.0%}, {row['rounds']:4.1f} rounds, {row['stalled']} stalled{acted}"
    print(f"{row['name']:<64} {figures}", flush=True)
    return row


def show_scenes(pool, players, scenes):
    """A Scene has no winner, so it has no row among the fights' figures."""
    played = list(pool.map(partial(simulation.scene, players), range(scenes), chunksize=5))
    pages, stalled = mean(one.pages for one in played), sum(one.stalled for one in played)
    print(f"{f'capes: a Scene, {players} players':<64} {pages:.1f} Pages, {stalled} stalled", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="scripts/balance", description=__doc__)
    parser.add_argument("--game", choices=GAME_KEYS, help="only this game")
    parser.add_argument("--encounter", help="only the encounter with this id")
    parser.add_argument("--fights", type=int, default=100, help="for each encounter and size of party")
    parser.add_argument(
        "--alone", action="store_true", help="instead, try each attack alone against each boss"
    )
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    parser.add_argument("--json", action="store_true", help="end with the figures as JSON")
    options, rows = parser.parse_args(), []
    with ProcessPoolExecutor(options.workers) as pool:
        for game in [options.game] if options.game else GAME_KEYS:
            if game == "capes" and not (options.alone or options.encounter):
                for players in PARTIES:
                    show_scenes(pool, players, options.fights)
            for encounter in game_named(game).encounters:
                if options.encounter not in {None, encounter.id}:
                    continue
                run = partial(measure, pool, game, encounter, fights=options.fights)
                if not options.alone:
                    rows += [show(run(heroes)) for heroes in PARTIES]
                elif encounter.boss:
                    limits = [None, *([one] for one in stand_in_for(game).attacks)]
                    rows += [show(run(4, attacks=attacks)) for attacks in limits]
    if options.json:
        print(json.dumps(rows))


if __name__ == "__main__":
    main()
