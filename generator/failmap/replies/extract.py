"""From a model's reply to the code that is run.

The answer is the reply's last real version of the entry function, with the block that it stands in. Failing that, it is
the prompt's code with a new body or new helpers. `examples.py` then trims it, and `borrowing.py` completes it.
"""

import ast
import copy
import re
import textwrap
from enum import IntEnum
from functools import cached_property

from failmap.replies.blocks import MAX_CODE, Block, parse, salvage
from failmap.replies.borrowing import with_borrowed
from failmap.replies.errors import BrokenCode, NoCode
from failmap.replies.examples import without_examples
from failmap.replies.markdown import final_answer, normalised, passages
from failmap.replies.scope import Statement, source_of
from failmap.replies.versions import arity, gist, is_sketch, revised

Code = tuple[str, ...]
"""Pieces that are run in order, in one module."""

_GIVES_RESULT = re.compile(r"^[ \t]*+(?:.*: )?(?:return|yield|raise)\b", re.M)


class _Rank(IntEnum):
    """How surely a block that has the entry function is the answer."""

    SKETCH = 0
    QUOTE = 1  # of the failure
    BROKEN = 2
    REAL = 3


class Extractor:
    """Reads replies to the tasks of one family.

    Args:
        failure: The code that the prompts show.
        entry: The name of the function to repair.
    """

    def __init__(self, failure: str, entry: str) -> None:
        self._failure, self._entry = failure, entry

    def extract(self, reply: str) -> Code:
        """The code to run for a reply. The time that this takes is linear in the reply's length.

        Raises:
            NoCode: If the reply has neither the entry function, nor a body for it, nor a new version of a helper.
            BrokenCode: If the function, or something that it needs, is not valid Python.
        """
        reply = normalised(reply)
        try:
            # Valid Python is taken as it is, whatever fences or tags its strings may hold.
            if (whole := parse(reply)) and self._entry in whole.names:
                return self._completed(whole, [])
            return self._search(final_answer(reply))
        except RecursionError:
            raise BrokenCode("the code is nested too deeply") from None

    def _search(self, reply: str) -> Code:
        found = passages(reply)
        fenced, prose = ([passage.text for passage in found if passage.fenced == wanted] for wanted in (True, False))
        blocks = list(map(salvage, fenced))
        if not any(self._entry in block.names for block in blocks):
            blocks += map(salvage, prose)
        others = [block for block in blocks if self._entry not in block.names]
        if versions := [number for number, block in enumerate(blocks) if self._entry in block.names]:
            ranks = {number: self._rank(blocks[number]) if blocks[1:] else _Rank.REAL for number in versions}
            best = max(reversed(versions), key=ranks.__getitem__)
            # A real answer can only be corrected afterwards. A quote of the failure gives way to any new helper.
            later = [block for block in blocks[best + 1 :] if self._entry not in block.names]
            answer = self._corrected(blocks[best], later if ranks[best] > _Rank.QUOTE else others)
            return self._completed(answer or blocks[best], blocks[:best] + blocks[best + 1 :])

        corrected = self._corrected(self._prompt, others)
        continuation = prose[:1] if reply.lstrip("\n")[:1].isspace() else []
        for text in (*continuation, *reversed(fenced), *prose[:1]):
            only_quotes = corrected and _lines(text) <= self._prompt_lines
            if not only_quotes and (body := self._as_body(text)):
                return self._completed(revised(corrected or self._prompt, body), blocks)
        if corrected:
            return self._completed(corrected, blocks)
        raise NoCode(f'the reply has no function "{self._entry}", and no body for it')

    def _rank(self, block: Block) -> _Rank:
        if self._entry in block.broken:
            return _Rank.BROKEN
        statements = without_examples(block.statements, self._entry)
        if any(map(is_sketch, {name: each for each in statements for name in each.binds}.values())):
            return _Rank.SKETCH
        return _Rank.QUOTE if all(gist(statement) in self._prompt_gists for statement in statements) else _Rank.REAL

    def _corrected(self, answer: Block, blocks: list[Block]) -> Block | None:
        """The answer with the new versions of its helpers that the blocks give, or None if they give none."""
        helpers = {name: arity(each) for each in answer.statements if each.is_definition for name in each.binds}
        known_lines = self._prompt_lines if answer is not self._prompt else set()
        corrections = Block()
        for block in blocks:
            if self._is_test(block):
                continue
            new = [each for each in self._own_code(block) if not _lines(each.source) <= known_lines]
            # With other parameters, it could not stand in for the helper.
            if any(helpers.get(name) == arity(each) for each in new if each.is_definition for name in each.binds):
                corrections.statements += new
            elif answer is self._prompt:
                corrections.broken |= {name: error for name, error in block.broken.items() if name in helpers}
        return revised(answer, corrections) if corrections.statements or corrections.broken else None

    def _as_body(self, text: str) -> Block | None:
        """The text as what follows the prompt's signature. Its first line may have lost some of its indentation."""
        text = text.lstrip("\n")
        indented, gives_result = text[0].isspace(), _GIVES_RESULT.search(text)
        if not self._header or not (indented or gives_result):
            return None
        realigned = "    " + text.lstrip(" ")
        if indented:
            blocks = [salvage(self._header + body) for body in (text, realigned)]
            valid = [block for block in blocks if self._entry not in block.broken]
            return valid[0] if valid else blocks[0] if gives_result else None
        top_level = (parse(text) or Block()).statements
        if any(each.is_definition for each in top_level) and not re.search(r"^(?:return|yield)\b", text, re.M):
            return None  # the `return` is that of some other function
        for body in (textwrap.indent(text, "    "), realigned):
            if (block := parse(self._header + body)) and len(block.statements) == 1:
                return block
        return None

    def _completed(self, answer: Block, others: list[Block]) -> Code:
        if error := answer.broken.get(self._entry):
            raise BrokenCode(error)
        answer = Block(without_examples(answer.statements, self._entry), answer.broken)
        if self._entry not in answer.names:
            raise NoCode(f'the reply defines "{self._entry}" only inside an example')
        lenders: dict[bool, list[Block]] = {False: [], True: []}
        for block in reversed(others):
            lenders[self._is_test(block)].append(Block(self._own_code(block), block.broken))
        groups = with_borrowed(answer, self._entry, lenders[False], [self._prompt, *lenders[True]])
        code = tuple(map(source_of, groups))
        if sum(map(len, code)) > MAX_CODE:
            raise BrokenCode(f"the code is longer than {MAX_CODE:,} characters")
        return code

    def _own_code(self, block: Block) -> list[Statement]:
        """What a block has besides examples, sketches, the entry function, and what it quotes of the prompt."""
        return [
            statement
            for statement in without_examples(block.statements, self._entry)
            if self._entry not in statement.binds
            and not is_sketch(statement)
            and not ((statement.is_definition or statement.is_import) and gist(statement) in self._prompt_gists)
        ]

    def _is_test(self, block: Block) -> bool:
        """Whether the block uses the entry function, other than in a function that does so in the prompt too."""
        return any(self._entry in each.reads and not each.binds & self._recursive_names for each in block.statements)

    @cached_property
    def _prompt(self) -> Block:
        return Block(without_examples((parse(self._failure) or Block()).statements, self._entry))

    @cached_property
    def _recursive_names(self) -> set[str]:
        callers = (statement for statement in self._prompt.statements if self._entry in statement.reads)
        return {self._entry, *(name for statement in callers for name in statement.binds)}

    @cached_property
    def _prompt_lines(self) -> set[str]:
        return _lines(self._failure)

    @cached_property
    def _prompt_gists(self) -> set[str]:
        return set(map(gist, self._prompt.statements))

    @cached_property
    def _header(self) -> str | None:
        """The entry function as the prompt has it, up to its body."""
        for statement in reversed(self._prompt.statements):
            if isinstance(statement.node, ast.FunctionDef) and self._entry in statement.binds:
                empty = copy.copy(statement.node)
                empty.body = [ast.Pass()]
                opening = source_of([statement]).removesuffix(statement.source)
                return opening + ast.unparse(empty).removesuffix("    pass")
        return None


def _lines(text: str) -> set[str]:
    return {line.partition("#")[0].strip() for line in text.split("\n")} - {""}
