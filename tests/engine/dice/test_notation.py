"""Reading and rolling dice notation, on loaded dice."""

import random

import pytest

from engine.base.errors import InvalidError
from engine.cards.chance import Chance
from engine.dice import notation, rolling
from tests.support.fuzzing import garbled


class Loaded:
    """Stands in for the stream, and gives these throws in order."""

    def __init__(self, throws):
        self.throws = list(throws)

    def roll(self, sides):
        assert 1 <= self.throws[0] <= sides
        return self.throws.pop(0)


def rolled(typed, *throws):
    dice = Loaded(throws)
    results = rolling.roll(notation.read(typed), dice)
    assert dice.throws == []
    return results


@pytest.mark.parametrize(
    ("spellings", "throws", "total"),
    [
        (
            ["2d6+1", "2D6 + 1", " 2 d 6+1", "２ｄ６＋１", "`2d6+1`", "2d6 - -1", "2d6[Fire]+1 [luck]"],
            [3, 4],
            8,
        ),
        (["(d6-1)*2", "(d6 − 1) × 2", "(d6–1)x2", "2*d6-2"], [4], 6),
        (["d6/2", "d6÷2", "d6//2", "d6*0.5", "d6%3"], [5], 2),
        (["d6/2*2"], [5], 5),
        (["12/d4", "12/(d4+0.1)+1"], [4], 3),
        (["2+3*4"], [], 14),
        (["d%", "d100", "d1000000"], [100], 100),
        (["4dF+1", "4df + 1"], [1, 2, 3, 3], 2),
        (["4d6kh3", "4d6 k3", "4d6 d1", "4d6dl", "4d6pl1", "4d6p2", "4d6k>2", "4d6 KH 3"], [5, 2, 6, 3], 14),
        (["2d20kl1", "2d20 kl", "d20 dis", "2d20dh1", "2d20ph1"], [17, 4], 4),
        (["1d20+5 adv", "d20 ADV + 5"], [4, 17], 22),
        (["(d8, d6+1)kh1"], [4, 4], 5),
        (["2d6!", "2d6 !", "2d6e6", "2d6 ie", "2d6 ie6", "2d6!!", "2d6!>5", "2d6e6!"], [6, 2, 6, 1], 15),
        (["2d6! + 1", "2d6 ! + 1", "2d6!+1 fire"], [6, 2, 1], 10),
        (["2d6eo", "2d6ra6"], [6, 2, 6], 14),
        (["2d6!k1", "2d6 ! k1", "2d6 e6 k1"], [6, 2, 3], 6),
        (["2d6!!k1"], [6, 2, 3], 9),
        (["2d6ro1", "2d6 r2", "2d6ro<3", "2d6rol1"], [1, 4, 1], 5),
        (["2d6rr<3", "2d6 ir2", "2d6rr1rr2"], [1, 4, 2, 1, 3], 7),
        (["3d6mi2ma5"], [1, 6, 3], 10),
        (["4d10 t7", "4d10>=7", "4d10 > 6", "4d10≥7", "4d10<7"], [7, 10, 1, 6], 2),
        (["4d10 t7 f1", "4d10f1t7", "4d10>=7f1"], [7, 10, 1, 6], 1),
        (["2d10 t8 ie10"], [10, 3, 8], 2),
        (["sw8+1", "SW d8 + 1", "sw8 w6+1", "sw8 wild d6 + 1"], [8, 3, 2], 12),
    ],
)
def test_each_spelling_gives_the_same_total(spellings, throws, total):
    for typed in spellings:
        assert [one.total for one in rolled(typed, *throws)] == [total], typed


@pytest.mark.parametrize("typed", ["3 2d6", "3x 2d6", "3x2d6", "3 (2d6)"])
def test_a_repeat_has_a_total_each_time(typed):
    assert [one.total for one in rolled(typed, 1, 2, 3, 4, 5, 6)] == [3, 7, 11]


@pytest.mark.parametrize("before", [" ", " # ", "#", " ! ", " !"])
@pytest.mark.parametrize(
    "label", ["to hit", "Damage", "fire!", "vs the ogre", "I dive", "攻撃", "🔥", "red door 2"]
)
def test_a_label_changes_nothing(before, label):
    assert notation.read(f"4d6{before}{label}") == notation.read("4d6")._replace(label=label)


@pytest.mark.parametrize(
    ("typed", "throws", "verdict"),
    [
        ("sw8", [3, 2], (False, 0, False)),
        ("sw8", [1, 4], (True, 0, False)),
        ("sw4+1", [2, 6, 6, 3], (True, 3, False)),
        ("sw8 vs 6", [8, 1, 2], (True, 0, False)),
        ("sw8 tn5", [8, 1, 2], (True, 1, False)),
        ("sw8+9", [1, 1], (False, 0, True)),
        ("sw8 w0 + 3", [1], (True, 0, False)),
        ("d20+5>=15", [19], (True, 0, False)),
        ("d20+d4 DC 15", [10, 4], (False, 0, False)),
        ("d6! >= 5", [5], (True, 0, False)),
        ("d%<=45", [46], (False, 0, False)),
    ],
)
def test_success_raises_and_critical_failure(typed, throws, verdict):
    assert rolled(typed, *throws)[0].verdict[1:] == verdict


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((one, "never end") for one in ["d1!", "d6rr<7", "d2rr1rr2", "d6e1", "sw1", "d6 ir6", "4d6rrl1"]),
        *((one, "powers") for one in ["9**9**9", "d6**2", "d6^2", "d6××2"]),
        *((one, "by zero") for one in ["d6/0", "d6%(2-2)", "1/(d20-20)", "d6//4dF", "1/2d6t6", "1/d6p1"]),
        *((one, "may have 100") for one in ["999999d999999", "101d6", "20 6d6", "60d6+60d6"]),
        *((one, "would not count") for one in ["d20 attack +5", "4d6 drop lowest", "d20 with advantage"]),
        *(
            (one, "cannot read")
            for one in ["4d6kk3x?", "2d6 1d8", "1d2O", "4d6 hk3", "hello", "d6+*2", "+d20"]
        ),
        ("d1000001", "too large"),
        ("d1000rr<1000", "over 200 dice"),
        ("(" * 500 + "d6" + ")" * 500, "300 characters"),
        ("(" * 11 + "d6" + ")" * 11, "10 deep"),
        ("-" * 290 + "d6", "minus signs"),
        ("(d6", "do not pair"),
        ("21 2d6", "1 to 20"),
        ("2d6+", "stops too soon"),
        ("", "nothing to roll"),
        ("20", "no dice"),
        ("0d6", "rolls nothing"),
        ("d0", "rolls nothing"),
        ("2d6 d8", "put + before"),
        ("4d6e7", "never explode"),
        ("4d6 kj", "would not count"),
        ("4d6r", "needs a number"),
        ("4d6f1", "needs a target"),
        ("2d6>=7", "2d6 vs 7"),
        ("(2d6+1)!", "straight after dice"),
        ("2d6 adv", "single d20"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(InvalidError) as caught:
        notation.read(typed)
    assert cause in str(caught.value)


def test_dice_that_run_on_are_stopped_and_not_refused():
    (result,) = rolled("d6!", *[6] * 301)
    assert (result.total, result.cut_short) == (6 * 301, True)


def test_a_number_before_a_bare_die_is_a_count_unless_it_has_an_x():
    assert [notation.read(typed).repeats for typed in ("6 d20", "6x d20")] == [1, 6]


def test_the_longest_sum_is_rolled():
    assert rolled("1+" * 149 + "d6", 1)[0].total == 150


def test_whatever_is_read_can_be_rolled():
    rng, read = random.Random(23), 0
    parts = ["d6", "2d4", "dF", "sw4", "0", "2", "vs", *"()+-*/%,!<>= ekdprtfhl", "mi", "rr", "[a]"]
    for number in range(3000):
        typed = rng.choice(parts[:4]) + "".join(rng.choices(parts, k=rng.randrange(6)))
        try:
            formula = notation.read(garbled(rng, typed) if number % 4 == 0 else typed)
        except InvalidError:
            continue
        read += 1
        assert len(rolling.roll(formula, Chance(seed=str(number)))) == formula.repeats
    assert read > 500
