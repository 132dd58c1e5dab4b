"""From a folder's files to a family."""

import unicodedata
from dataclasses import replace

from failmap.archive.folder import Folder
from failmap.archive.formats import CaseFile
from failmap.archive.lineage import Generation, evaluation_group, is_whole, read_lineage, with_inherited
from failmap.archive.validation import read_file
from failmap.archive.variants import read_drawn, read_variants, variant_numbers
from failmap.forms.function.loading import read_function
from failmap.forms.registry import FORMS
from failmap.forms.single_file.loading import read_programs
from failmap.forms.sources import FamilySource
from failmap.forms.versions import missing_file
from failmap.model.archive import ExternalLink, Family, FormName, Settings
from failmap.model.decoding import decode_leniently
from failmap.model.problems import FailmapError, Problem


class BrokenFamily(FailmapError):
    """A family's problems, with as much of it as could be read. That is enough to tell which IDs it takes."""

    family: Family


def load_family(
    folder: Folder, settings: Settings, contents: dict[str, bytes] | None = None, *, before_drawing: bool = False
) -> Family:
    """Read and check one family, without running it.

    Args:
        folder: The family's folder.
        settings: The archive's.
        contents: The family's files, if they are read already or not yet written. See `Folder.read`.
        before_drawing: Leave drawn.yaml out, and allow a variant to have no checks.

    Raises:
        FailmapError: With every problem of the folder. It is a `BrokenFamily` if case.yaml could be read.
    """
    contents = folder.read() if contents is None else contents
    is_project = "failure.py" not in contents and any(
        name.split("/")[0] == "failure" for name in folder.files | contents
    )
    problems: list[Problem] = []
    try:
        if "case.yaml" not in contents:
            raise FailmapError(missing_file(folder, "case.yaml"))
        lineage = read_lineage(folder, contents, problems)
    except FailmapError as error:
        problems += error.problems
        if not is_project and "environment.yaml" not in contents:
            read_programs(folder, contents, None, problems, read_function)
        raise FailmapError(*problems) from None
    if is_whole(lineage):
        family = _family(lineage, contents, settings, is_project, before_drawing, problems)
    else:  # whatever it lacks may be in the family that was not found, so nothing more is reported
        reported = len(problems)
        family = _family(lineage, contents, settings, is_project, before_drawing, problems)
        del problems[reported:]
    if problems:
        broken = BrokenFamily(*sorted(dict.fromkeys(problems), key=lambda problem: (problem.path, problem.line)))
        broken.family = replace(family, variants=()) if "id" in lineage[0].case.source.faulty else family
        raise broken
    return family


def case_ids(folder: Folder, settings: Settings, case_file: bytes) -> list[str]:
    """The IDs that a case file takes, whatever else is wrong with its family. Raises FailmapError unless it is YAML."""
    case = read_file(CaseFile, case_file, folder.path_of("case.yaml"), [])
    numbers = [] if "id" in case.source.faulty else variant_numbers(case)
    return [f"{settings.id_prefix}-{number}" for number in dict.fromkeys(numbers)]


def _family(
    lineage: list[Generation],
    contents: dict[str, bytes],
    settings: Settings,
    is_project: bool,
    before_drawing: bool,
    problems: list[Problem],
) -> Family:
    folder, case = lineage[0].folder, with_inherited(lineage)
    is_project = is_project or case.origin is not None
    form: FormName = "project" if is_project else "standalone" if _is_standalone(case) else "function"
    _refuse_other_form_of_parent(form, lineage)
    known = len(problems)
    drawn = None if before_drawing else read_drawn(lineage, contents, problems)
    checks_needed = not before_drawing and len(problems) == known
    fields = {
        "name": folder.name,
        "topic": folder.topic.name,
        "title": case.title,
        "contract": case.contract or "",
        "evaluation_group": evaluation_group(lineage),
        "symptom": case.symptom,
        "why": case.why or folder.topic.why,
        "scope": case.scope or folder.topic.scope,
        "tags": _labels(case.tags),
        "keywords": _labels(case.keywords),
        "links": tuple(ExternalLink(link.title, link.url) for link in case.links or ()),
        "credit": case.credit,
        "license": case.license or settings.license,
        "license_text": decode_leniently(contents["LICENSE"]) if "LICENSE" in contents else None,
        "added": case.added,
        "access": lineage[0].access,
        "allow_secrets": tuple(case.allow_secrets or ()),
        "draft": bool(case.draft),
        "extends": lineage[1].folder.name if len(lineage) > 1 else None,
        "language": case.language or Family.language,
        "seconds": case.seconds or Family.seconds,
        "case_file": folder.files["case.yaml"],
        "key_lines": case.source.lines,
    }
    variants = read_variants(lineage[0].case, settings.id_prefix)
    source = FamilySource(folder, contents, lineage, case, drawn, checks_needed, variants, fields, problems)
    family: Family = FORMS["repository" if case.origin else form].load(source)
    return family


def _is_standalone(case: CaseFile) -> bool:
    """`standalone: yes` is a mistake, but reading the family as it was meant keeps that its only one."""
    if "standalone" in case.source.faulty and (node := case.source.nodes.get("standalone")):
        return node.text.lower() in ("yes", "on", "y", "1")
    return bool(case.standalone)


def _refuse_other_form_of_parent(form: FormName, lineage: list[Generation]) -> None:
    if len(lineage) > 1:
        parent = lineage[1].folder
        is_standalone = bool(with_inherited(lineage[1:]).standalone)
        if form != ("project" if "failure" in parent.files else "standalone" if is_standalone else "function"):
            message = f"this family is in the {form} form, and {parent.name} is not"
            lineage[0].case.source.complain("extends", message, "A family extends one of its own form.")


def _labels(given: list[str | None] | str | None) -> tuple[str, ...]:
    """Tags or keywords, from a list or from text with commas."""
    labels = (
        " ".join(label.split()) for label in (given.split(",") if isinstance(given, str) else given or ()) if label
    )
    return tuple(dict.fromkeys(unicodedata.normalize("NFC", label) for label in labels if label))
