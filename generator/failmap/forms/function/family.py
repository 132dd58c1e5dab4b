"""A family in the function form."""

from dataclasses import dataclass

from failmap.forms.single_file.family import ProgramFamily
from failmap.model.archive import Check, FormName, Variant
from failmap.model.values import identity


@dataclass(frozen=True)
class FunctionVariant(Variant):
    checks: tuple[Check, ...] = ()


@dataclass(frozen=True, kw_only=True)
class FunctionFamily(ProgramFamily):
    variants: tuple[FunctionVariant, ...]
    form: FormName = "function"

    def distinct_checks(self) -> list[Check]:
        checks: dict[str, Check] = {}
        for variant in self.variants:
            for check in variant.checks:
                checks.setdefault(identity([check.args, check.expected]), check)
        return list(checks.values())
