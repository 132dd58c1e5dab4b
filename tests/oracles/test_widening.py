import copy
import json
from random import Random

from failmap.forms.oracles.traits import most_varied_first
from failmap.forms.oracles.widening import Widener, parts_of


def proposals(*known, constants=(), count=1500):
    widener = Widener(Random(0), list(constants))
    for args in known:
        widener.add(args, parts_of(args))
    made = []
    for _ in range(count):
        made.append(widener.propose()[0])
        widener.judge(True)
    return made


def test_numbers_reach_edges_magnitudes_constants_and_each_other():
    made = proposals([40, 7], constants=[86400])
    firsts = {first for first, _ in made}
    assert {0, -1, 41, 7, 86400} <= firsts and max(firsts) > 2**53
    assert any(first > 2**31 and first - second == 33 for first, second in made)


def test_text_is_emptied_recased_and_respelt_and_its_numbers_and_dates_move():
    texts = {text for [text] in proposals(["pay 1.50 on 2023-06-15"])}
    assert {"", "PAY 1.50 ON 2023-06-15", "pay 1.5 on 2023-06-15"} <= texts
    assert any(text.endswith("-02-29") for text in texts) and any(not text.isascii() for text in texts)


def test_lists_and_keys_are_varied_with_what_they_are_tied_to():
    made = proposals([[1, 2, 3], ["a", "b", "c"], {"a": 1}])
    assert [[3, 2, 1], ["c", "b", "a"], {"a": 1}] in made
    assert {0, 1, 6, 260} <= {len(numbers) for numbers, _, _ in made}
    assert any(len(names) == 3 and names[0] != "a" and list(table) == names[:1] for _, names, table in made)


def test_proposals_are_plain_data_of_the_same_types_and_leave_their_sources_alone():
    known = [[1.5, "", [], {}, True], [-0.0, "a1", [[1, "x"], [2, None]], {"k": [1.0], "": {"j": "k"}}, False]]
    before = copy.deepcopy(known)
    for args in proposals(*known, constants=[3, 0.5, "-"], count=4000):
        assert list(map(type, args)) == [float, str, list, dict, bool]
        assert json.loads(json.dumps(args)) == args
    assert known == before


def test_a_tagged_mapping_s_keys_and_values_do_not_change_places():
    for [table] in proposals([{"$dict": [["$", ["a"]], ["a", []]]}], count=1000):
        assert all(list(map(type, pair)) == [str, list] for pair in table.get("$dict", ()))


def test_inputs_with_rare_traits_come_first():
    order = most_varied_first([[0], [0, 1], [0], [0], [0, 2], [0]])
    assert sorted(order) == list(range(6)) and set(order[:2]) == {1, 4}
