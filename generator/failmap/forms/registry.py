"""The forms, by name."""

from failmap.forms.function.form import FunctionForm
from failmap.forms.project.form import ProjectForm
from failmap.forms.protocol import AnyForm
from failmap.forms.standalone.form import StandaloneForm
from failmap.model.archive import Family, FormName

FORMS: dict[FormName, AnyForm] = {"function": FunctionForm(), "standalone": StandaloneForm(), "project": ProjectForm()}


def form_of(family: Family) -> AnyForm:
    return FORMS[family.form]
