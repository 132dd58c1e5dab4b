import itertools
import random
from collections import Counter

import pytest

from failmap.grading.scores import Tally, pass_at_k, score


def tally(group, passed, failed):
    return Tally("family", "topic", (), str(group), Counter({"pass": passed, "wrong": failed}))


def test_pass_at_k_is_the_share_of_subsets_with_a_pass():
    for passed, k in itertools.product(range(7), range(1, 7)):
        subsets = list(itertools.combinations([True] * passed + [False] * (6 - passed), k))
        assert pass_at_k(6, passed, k) == pytest.approx(sum(map(any, subsets)) / len(subsets))


def test_the_interval_is_that_of_the_groups_however_many_variants_they_have():
    one_each = [tally(group, group % 2, 1 - group % 2) for group in range(100)]
    estimate = score(one_each, [1]).pass_at[1]
    assert estimate.interval == pytest.approx((0.5 - 1.96 * 0.05, 0.5 + 1.96 * 0.05), abs=0.015)
    assert score(one_each[::-1] * 20, [1]).pass_at[1].interval == pytest.approx(estimate.interval)


def test_the_fixes_of_one_repository_are_resampled_by_family():
    def fixes(repository):
        verdicts = (Counter({"pass" if n % 2 else "wrong": 1}) for n in range(100))
        return [Tally(f"{repository}/{n}", "t", (), repository, each, True) for n, each in enumerate(verdicts)]

    one, two = score(fixes("a"), [1]), score(fixes("a") + fixes("b"), [1])
    assert (one.groups, one.resampled_by, two.resampled_by) == (1, "family", "evaluation group")
    assert one.pass_at[1].interval == pytest.approx((0.4, 0.6), abs=0.015)


@pytest.mark.parametrize("groups", [1, 3, 30, 3000])
def test_answers_that_all_pass_or_all_fail_get_the_exact_binomial_limit(groups):
    doubt = 1 - 0.025 ** (1 / groups)
    passing = score([tally(group, 5, 0) for group in range(groups)], [1]).pass_at[1]
    failing = score([tally(group, 0, 5) for group in range(groups)], [1]).pass_at[1]
    assert (passing.value, passing.interval[1], failing.value, failing.interval[0]) == (1, 1, 0, 0)
    assert [1 - passing.interval[0], failing.interval[1]] == pytest.approx([doubt, doubt], rel=0.08)


def test_a_few_groups_that_happen_to_agree_leave_doubt():
    low, high = score([tally(group, 1, 1) for group in range(3)], [1]).pass_at[1].interval
    assert low < 0.2 and high > 0.8


def test_the_estimate_is_the_mean_over_tasks():
    assert score([tally("a", 1, 3), tally("a", 1, 0), tally("b", 1, 3)], [1]).pass_at[1].value == 0.5


def test_the_interval_covers_the_truth_with_few_groups_of_unequal_size():
    draw, covered = random.Random(1), 0
    for _ in range(100):
        outcomes = [int(draw.random() < 0.85) for _ in range(5)]
        tasks = [tally(n, passed, 1 - passed) for n, passed in enumerate(outcomes) for _ in range(draw.randint(1, 5))]
        low, high = score(tasks, [1]).pass_at[1].interval
        covered += low <= 0.85 <= high
    assert covered >= 95
