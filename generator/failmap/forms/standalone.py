"""The standalone form: each version is a whole program with its own checks."""

from failmap.forms.protocol import Findings, Probe
from failmap.forms.restore import restored_family
from failmap.forms.results import read_observations
from failmap.forms.single_file import SingleFileForm
from failmap.forms.suspects import reaches_outside
from failmap.forms.watch import exceptions, read_watch, require_own_doing, watch_job
from failmap.model.archive import Family, Variant, Version
from failmap.model.records import Case, Code, Observation, executed, sha256
from failmap.sandbox.jobs import CPU_SECONDS, Job, Outcome, python_job


class StandaloneForm(SingleFileForm):
    def job(self, family: Family, version: Version, variant: Variant) -> Job:
        return python_job(with_variant(version.text, version.variant_line, variant.number), f"{version.name}.py")

    def read(self, family: Family, version: Version, variant: Variant, job: Job, outcome: Outcome) -> Findings:
        return Findings(read_observations(outcome, job), exit_code=outcome.exit_code)

    def probe(self, family: Family, version: Version, observations: list[list[Observation]]) -> Probe | None:
        """Watch the whole program, if it could have caught an exception and so hidden where a result came from."""
        if "except" not in version.text and not reaches_outside(version.text):
            return None
        name = f"{version.name}.py"
        sources = (with_variant(version.text, version.variant_line, variant.number) for variant in family.variants)
        jobs = [watch_job(source, name, None, [[]], CPU_SECONDS) for source in sources]

        def read(outcomes: list[Outcome]) -> list[Findings]:
            found = [Findings() for _ in jobs]
            for findings, job, outcome, rows in zip(found, jobs, outcomes, observations, strict=True):
                for watched in read_watch(outcome, job):
                    require_own_doing(watched)
                    if not all(row["passed"] for row in rows):
                        findings.exceptions.extend(exceptions(watched, None, name))
            return found

        return Probe(jobs, read)

    def code(self, family: Family, version: Version, variant: Variant) -> Code:
        source = with_variant(version.text, version.variant_line, variant.number)
        function = version.lines and "\n".join(source.split("\n")[slice(*version.lines)]) + "\n"
        return {"source": source, "function": function, "sha256": sha256(source)}

    def restore(self, case: Case) -> Family:
        record = case.record
        versions = [Version(name, text=code["source"] or "") for name, code in executed(record).items()]
        return restored_family(record, versions, Variant(record["variant"], record["id"]), Family.seconds)


def with_variant(text: str, variant_line: int | None, number: int) -> str:
    """The program with its line `N = 1` changed to the variant's number."""
    if number == 1 or variant_line is None:
        return text
    lines = text.split("\n")
    lines[variant_line] = lines[variant_line].replace("1", str(number), 1)
    return "\n".join(lines)
