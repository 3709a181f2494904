"""The search alone, on made-up faults."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from harness.search import search
from harness.search.budget import Budget
from harness.search.climb import Space
from harness.search.likeliest import Odds

VARIANTS = "abcd"
seeded = settings(max_examples=15, derandomize=True, deadline=None, database=None)


def program(sites, faults, seed=0, outputs=40, inert=()):
    """Each site feeds two outputs. One agrees only if all that feeds it is as in `faults`."""
    chance = random.Random(seed)
    feeds = {site: chance.sample(range(outputs), 2) for site in range(sites)}

    def replay(state):
        misses = {}
        for site in (state.keys() | faults.keys()) - {*inert}:
            if state.get(site) != faults.get(site):
                for output in feeds[site]:
                    misses[output] = misses.get(output, 0) + 6.0
        return misses

    return Space(dict.fromkeys(range(sites), VARIANTS), replay)


def faults_among(sites, least, most):
    return st.dictionaries(
        st.integers(0, sites - 1), st.sampled_from(VARIANTS), min_size=least, max_size=most
    )


@seeded
@given(faults_among(200, 1, 3), st.integers(0, 99))
def test_a_few_faults_among_200_sites(faults, seed):
    answer = search(program(200, faults, seed), Budget(), most_sets=1)
    assert (answer.sets, answer.misses) == ([faults], {})


@seeded
@given(faults_among(30, 2, 8), st.integers(0, 99))
def test_up_to_eight_faults_cost_their_sum_and_not_their_product(faults, seed):
    answer = search(program(30, faults, seed), Budget(), most_sets=1)
    assert answer.sets == [faults]
    assert answer.replays < 150 * len(faults)


@seeded
@given(st.sets(st.integers(0, 199), min_size=20, max_size=20), st.booleans())
def test_twenty_sites_that_share_a_variant(sites, others_are_inert):
    faults = dict.fromkeys(sites, "c")
    inert = set(range(200)) - sites if others_are_inert else ()
    answer = search(program(200, faults, outputs=2 if inert else 100, inert=inert), Budget(8000), 1)
    assert (answer.sets, answer.misses) == ([faults], {})
    assert answer.replays < 300 or not inert


def test_two_faults_that_mask_each_other():
    faults = {3: "b", 27: "d"}

    def replay(state):
        return {} if state == faults else {"digest": 15 + sum(state) % 7 / 99}

    space = Space(dict.fromkeys(range(30), VARIANTS), replay)
    assert search(space, Budget(20_000), most_sets=1).sets == [faults]


def test_alternatives_are_listed_by_rank():
    def replay(state):
        return {} if state in ({1: "a"}, {4: "b"}) else {"x": 3.0}

    space = Space(dict.fromkeys(range(6), "ab"), replay, rank=lambda site, variant: -site)
    answer = search(space, Budget())
    assert (answer.sets, answer.is_whole) == ([{4: "b"}, {1: "a"}], True)


@seeded
@given(faults_among(30, 1, 2))
def test_an_unknown_fault_hides_no_known_one(faults):
    known = program(30, faults)
    answer = search(Space(known.sites, lambda s: {**known.replay(s), "other": 15.0}), Budget(800))
    assert (answer.sets[0], answer.misses) == (faults, {"other": 15.0})


@seeded
@given(faults_among(200, 2, 3), st.integers(1, 60))
def test_the_budget_holds_and_is_admitted(faults, replays):
    space, calls = program(200, {**faults, 199: "unknown"}), []
    counted = Space(space.sites, lambda state: calls.append(state) or space.replay(state))
    answer = search(counted, Budget(replays))
    assert (len(calls) <= replays + 1, answer.is_whole, bool(answer.misses)) == (True, False, True)


@seeded
@given(st.integers(0, 999))
def test_odds_find_many_changes_of_which_none_helps_alone(seed):
    """Every site feeds every value, and a wrong state agrees by luck at about a third of them."""
    chance = random.Random(seed)
    faults = dict.fromkeys(range(12), "a") | {chance.randrange(12): "b"}

    def replay(state):
        luck = random.Random(f"{seed} {sorted(state.items())}")
        return (
            {} if state == faults else {n: 1.0 for n in range(20) if n < 2 or luck.random() > 0.3}
        )

    space = Space(dict.fromkeys(range(12), VARIANTS), replay)
    odds = Odds({n: {"a": -3, "b": -1, "c": 2, "d": 2} for n in range(12)}, [], range(20))
    assert search(space, Budget(400), 1, lambda best: odds).sets == [faults]


def test_a_search_ends_at_its_time_with_replays_to_spare():
    answer = search(program(200, {7: VARIANTS[0]}), Budget(end=0), most_sets=1)
    assert not answer.is_whole and answer.misses and answer.replays < 5
