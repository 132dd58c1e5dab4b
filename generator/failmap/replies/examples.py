"""Telling an answer from the examples and tests around it, which may fail, hang or change its state."""

import ast

from failmap.replies.scope import Statement, dependants, dependencies

_INPUT_FUNCTIONS = frozenset(("input", "open"))
_SCRIPT_MODULES = frozenset(("argparse", "doctest", "fileinput", "timeit", "unittest"))


def without_examples(statements: list[Statement], entry: str) -> list[Statement]:
    """The statements, less those that only show or test the entry function. Whatever else there is, is kept.

    An example prints or asserts; or it uses the entry function, standard input, a test runner, a package that is not
    there, or what another example set up. It is still kept if it sets up a global that the entry function reads.
    """
    statements = [statement for statement in statements if not _is_for_show(statement.node)]
    if all(statement.is_inert for statement in statements):  # as in most answers
        return statements
    bound = {name for statement in statements for name in statement.binds}
    imported = {name for statement in statements if statement.is_import for name in statement.binds}
    script_names = {name for statement in statements if statement.modules & _SCRIPT_MODULES for name in statement.binds}
    script_names |= _INPUT_FUNCTIONS - bound
    definitions = [statement for statement in statements if statement.is_definition]
    runs_answer = dependants(definitions, [entry, *script_names])
    needed = dependencies((statement for statement in statements if entry not in statement.calls), [entry])

    kept: list[Statement] = []
    defined, left_out = set[str](), set[str]()
    for statement in statements:
        sets_up = statement.binds | (statement.changes - imported)
        is_example = bool(statement.reads_at_once & left_out) or (statement.is_third_party and "*" not in sets_up)
        if not statement.is_definition:
            is_example |= entry in statement.reads or bool(statement.calls & runs_answer)
            is_example |= bool(statement.reads & script_names) or _reads_input(statement)
        # A call of the entry function may leave state behind, so it is spared only where nothing else gives the name.
        essential = statement.binds - defined if entry in statement.calls else sets_up
        if is_example and needed.isdisjoint(essential):
            left_out |= sets_up - needed
        else:
            kept.append(statement)
            defined |= statement.binds
            left_out -= statement.binds
    return kept


def _is_for_show(node: ast.stmt) -> bool:
    match node:
        case ast.Assert() | ast.AnnAssign(value=None) | ast.Return() | ast.Expr(ast.Call(ast.Name("print" | "pprint"))):
            return True
        case ast.Expr(value):
            return not any(isinstance(inner, ast.Call | ast.NamedExpr) for inner in ast.walk(value))
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()]), orelse=[]):
            return True
    return False


def _reads_input(statement: Statement) -> bool:
    attributes = (node.attr for node in statement.nodes_run_at_once if isinstance(node, ast.Attribute))
    return "sys" in statement.reads and not {"argv", "stdin"}.isdisjoint(attributes)
