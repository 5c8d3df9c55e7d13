import hashlib
import hmac
from collections import Counter

from engine import moves
from engine.cards import Card, pack
from engine.chance import Chance
from tests.engine.bench import GM, Bench


def test_the_stream_is_the_documented_one():
    digest = hmac.new(b"00ff:42", bytes(8), hashlib.sha256).digest()
    assert Chance(seed="00ff", salt=42).below(54) == int.from_bytes(digest[:8], "big") % 54


def test_the_manuals_test_vector():
    chance = Chance(seed="00ff", salt=42)
    assert (chance.shuffled(pack())[:5], chance.counter) == (["5C", "9D", "JD", "QC", "3H"], 53)
    assert chance.commitment == hashlib.sha256(b"00ff").hexdigest()


def test_numbers_that_would_bias_the_result_are_passed_over():
    chance = Chance(seed="00ff")
    drawn = [chance.below(2**63 + 1) for _ in range(200)]
    assert 300 < chance.counter < 500  # Nearly half of the stream lies past the last whole multiple.
    assert max(drawn) <= 2**63


def test_a_shuffle_depends_on_which_cards_there_are_and_not_on_their_order():
    assert Chance(seed="a").shuffled(pack()) == Chance(seed="a").shuffled(reversed(pack()))


def test_every_order_comes_up_about_equally():
    chance = Chance(seed="fair")
    counts = Counter(tuple(chance.shuffled(map(Card, ["AS", "2S", "3S"]))) for _ in range(6000))
    assert len(counts) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # Chi-squared, p = 0.001.


def test_the_interaction_that_starts_a_session_salts_its_deal():
    first, same, other = (Bench().play(GM, moves.StartSession(salt=salt)).table.piles for salt in (1, 1, 2))
    assert first == same != other
