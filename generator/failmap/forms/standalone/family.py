"""A family in the standalone form."""

import ast
from dataclasses import dataclass

from failmap.forms.single_file.family import Program, ProgramFamily
from failmap.model.archive import FormName
from failmap.trees.python_syntax import parse_python, reached


@dataclass(frozen=True)
class StandaloneProgram(Program):
    lines: tuple[int, int] | None = None  # the slice of lines with the entry function and its helpers
    variant_line: int | None = None  # the index of the line `N = 1`

    def source(self, number: int) -> str:
        """The program with its line `N = 1` changed to a variant's number."""
        if number == 1 or self.variant_line is None:
            return self.text
        lines = self.text.split("\n")
        lines[self.variant_line] = lines[self.variant_line].replace("1", str(number), 1)
        return "\n".join(lines)


@dataclass(frozen=True, kw_only=True)
class StandaloneFamily(ProgramFamily):
    versions: tuple[StandaloneProgram, ...]
    form: FormName = "standalone"

    def callable_code(self, text: str) -> str:
        """Leave out the checks that the program would make by itself."""
        body = parse_python(text).body
        used = reached(body, self.entry)
        kept = [node for node in body if node in used or isinstance(node, ast.Import | ast.ImportFrom)]
        future = [node for node in kept if getattr(node, "module", None) == "__future__"]
        rest = [node for node in kept if node not in future]
        return "\n".join([*map(ast.unparse, future), "N = 1", *map(ast.unparse, rest)]) + "\n"
