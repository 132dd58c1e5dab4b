"""Giving an answer the globals that it reads and does not define."""

import ast
import builtins
from collections.abc import Iterable

from failmap.replies.blocks import Block
from failmap.replies.errors import BrokenCode
from failmap.replies.scope import Statement, dependants, grouped

_BUILTINS = frozenset(vars(builtins))


def with_borrowed(
    answer: Block, entry: str, from_reply: list[Block], from_prompt: list[Block]
) -> list[list[Statement]]:
    """The answer, with what it needs from elsewhere.

    Args:
        answer: The code that defines the entry function.
        entry: That function's name.
        from_reply: Blocks that may supply any name. The first to define a name supplies it.
        from_prompt: Blocks that supply what those do not, but never a builtin: an answer may well be right because it
            drops the prompt's own `round`.

    Returns:
        Groups of statements to run in order. One of them is the answer's own.

    Raises:
        BrokenCode: If a name that is needed has a definition that is not valid Python.
    """
    lenders = [answer, *from_reply, *from_prompt]
    supplier: dict[str, int] = {}
    for number, lender in enumerate(lenders):
        # A quoted line such as `sum = 0` does not mean to replace a builtin, but an import or a function does.
        deliberate = _bound(each for each in lender.statements if each.is_import or each.is_definition)
        builtins_replaced = deliberate if number <= len(from_reply) else set()
        for name in ({*lender.broken, *_bound(lender.statements)} - _BUILTINS) | builtins_replaced:
            supplier.setdefault(name, number)
    setting_up = [grouped(lender.statements, lambda each: each.binds | each.changes) for lender in lenders[1:]]

    lent: set[Statement] = set()
    seen, waiting = set[str](), [entry, *(name for each in answer.statements for name in sorted(each.reads))]
    while waiting:
        if (name := waiting.pop()) in seen:
            continue
        seen.add(name)
        if name not in supplier:
            waiting += [] if name in _BUILTINS else ["*"]
        elif error := lenders[supplier[name]].broken.get(name):
            raise BrokenCode(error)
        elif supplier[name]:
            for statement in set(setting_up[supplier[name] - 1][name]) - lent:
                lent.add(statement)
                waiting += statement.reads

    undefined = set() if "*" in supplier else seen - supplier.keys() - _BUILTINS
    groups = [[each for each in answer.statements if not _is_quoted_line(each, seen, undefined)]]
    for blocks in (from_reply[::-1], from_prompt):
        groups = _around(groups, [statement for block in blocks for statement in block.statements if statement in lent])
    return [group for group in groups if group]


def _is_quoted_line(statement: Statement, needed: set[str], undefined: set[str]) -> bool:
    """Whether it is an assignment that cannot run and that nothing needs, such as a function's line in the prose."""
    cannot_run = isinstance(statement.node, ast.Assign) and bool(statement.reads & undefined)
    return cannot_run and not needed & (statement.binds | statement.changes)


def _around(groups: list[list[Statement]], lent: list[Statement]) -> list[list[Statement]]:
    """Borrowed statements run first, but for those that need something from the groups as soon as they run."""
    not_yet_defined = dependants(lent, _bound(statement for group in groups for statement in group) - _bound(lent))
    late = {statement for statement in lent if statement.reads_at_once & not_yet_defined}
    return [[each for each in lent if each not in late], *groups, [each for each in lent if each in late]]


def _bound(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for name in statement.binds}
