"""The forms, by name."""

from failmap.forms.function.form import FunctionForm
from failmap.forms.project.folders import FolderForm
from failmap.forms.protocol import AnyForm
from failmap.forms.repository.form import RepositoryForm
from failmap.forms.standalone.form import StandaloneForm
from failmap.model.archive import Family
from failmap.model.records import Record

FORMS: dict[str, AnyForm] = {
    "function": FunctionForm(),
    "standalone": StandaloneForm(),
    "project": FolderForm(),
    "repository": RepositoryForm(),  # users and records call this a project too
}


def form_of(family: Family) -> AnyForm:
    return FORMS["repository" if family.repository else family.form]


def form_of_record(record: Record) -> AnyForm:
    return FORMS["repository" if "source" in record else record["form"]]
