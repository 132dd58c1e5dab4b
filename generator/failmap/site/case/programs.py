"""The whole programs of a case, and the harness that a page leaves out of them."""

from markupsafe import Markup

from failmap.formats.v1.program import RUN_CHECKS
from failmap.model.records import Record, executed
from failmap.site.case.code import exact
from failmap.site.theme.text import escape


class Programs:
    """What `case.html` is given as `programs`."""

    def __init__(self, record: Record) -> None:
        self._record, self._runs = record, executed(record)

    def plain(self, name: str) -> tuple[Markup, str | None]:
        """A version's whole program, and its `exact` text. It has no colours, since lexing every variant's is slow."""
        source = self._runs[name]["source"] or ""
        return Markup(escape(source)), exact(source)

    def ending(self) -> Markup | None:
        """What follows the harness, if every program is its function, the harness, and then this one text.

        `static/harness.js` puts such programs together again. A members-only case is shown inside a page without that
        script, so its programs stay whole.
        """
        endings = set()
        for run in self._runs.values():
            source, start = run["source"] or "", f"{run['function']}\n\n{RUN_CHECKS}"
            endings.add(source.removeprefix(start) if source.startswith(start) else None)
        ending = endings.pop()
        if ending is None or endings or exact(ending) or self._record["access"] == "members":
            return None
        return Markup(escape(ending))
