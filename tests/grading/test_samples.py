import gzip
import json

import pytest

from failmap.grading.samples import read_samples
from failmap.replies.chat import reply_text

ROWS = [{"task_id": "FA-1", "solution": "é ]", "model": "a"}, {"task_id": "FA-2", "completion": "日本"}]
ASKED = {"role": "user", "content": "Repair it."}


def read(tmp_path, content):
    (tmp_path / "samples").write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_samples(tmp_path / "samples"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_lines_and_arrays_give_the_same_samples_however_they_were_saved(tmp_path, encoding, pack):
    layouts = {
        "".join(json.dumps(row, ensure_ascii=False) + "\r\n" for row in ROWS): [1, 2],
        json.dumps(ROWS, ensure_ascii=False): [1, 1],
        "\n" + json.dumps(ROWS, ensure_ascii=False, indent=2): [3, 8],
    }
    for text, lines in layouts.items():
        samples = read(tmp_path, pack(text.encode(encoding)))
        assert [(sample.task_id, sample.reply, sample.extra) for sample in samples] == [
            ("FA-1", "é ]", {"model": "a"}),
            ("FA-2", "日本", {}),
        ]
        assert [sample.line for sample in samples] == lines


def test_predictions_for_swebench_are_samples_in_each_of_their_layouts(tmp_path):
    patches = {"FA-1": "diff {", "FA-2": None}
    rows = {key: {"model_name_or_path": "m", "instance_id": key, "model_patch": patches[key]} for key in patches}
    lines = "\n".join(map(json.dumps, rows.values()))
    for text in (lines, json.dumps(list(rows.values())), json.dumps(rows), json.dumps(rows, indent=2)):
        samples = [(sample.task_id, sample.reply, sample.extra) for sample in read(tmp_path, text)]
        assert samples == [(key, patch or "", {"model_name_or_path": "m"}) for key, patch in patches.items()]


def test_an_array_is_read_as_far_as_it_is_sound(tmp_path):
    good, wrong, cut = read(tmp_path, f'[\n{json.dumps(ROWS[0])},\n7,\n{{"task_id": "FA')
    assert (good.task_id, wrong.line, cut.line) == ("FA-1", 3, 4)
    assert 'no "task_id"' in wrong.problem.message and "not JSON from this item on" in cut.problem.message
    assert read(tmp_path, "[]\n") == []


@pytest.mark.parametrize(
    "value",
    [
        "fixed",
        {"role": "ASSISTANT", "content": "fixed"},
        [ASKED, {"role": "assistant", "content": "draft"}, ASKED, {"role": "assistant", "content": "fixed"}, ASKED],
        [{"role": "assistant", "content": [{"type": "reasoning", "text": "draft"}, {"type": "text", "text": "fixed"}]}],
        [{"role": "model", "parts": [{"text": "draft", "thought": True}, {"text": "fix"}, "ed"]}],
    ],
)
@pytest.mark.parametrize("key", ["solution", "completion", "messages"])
def test_the_reply_is_what_the_assistant_said_last(tmp_path, key, value):
    [sample] = read(tmp_path, json.dumps({"task_id": "FA-1", key: value}))
    assert (sample.reply, sample.extra, sample.problem) == ("fixed", {}, None)


def test_a_chat_in_which_the_assistant_never_speaks_is_no_reply(tmp_path):
    assert [reply_text(value) for value in (None, 7, [], ["a"], [ASKED], [{"role": []}])] == [None] * 6
    assert reply_text([{"role": "assistant", "content": None, "tool_calls": []}]) == ""
    [sample] = read(tmp_path, json.dumps({"task_id": "FA-1", "messages": [ASKED], "solution": "fixed"}))
    assert (sample.reply, sample.extra) == ("fixed", {"messages": [ASKED]})
