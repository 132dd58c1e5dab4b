"""The templates and static files, with an archive's own laid over them."""

import hashlib
import os
import traceback
from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from failmap.formats.v1.program import RUN_CHECKS
from failmap.model.decoding import document_encoding
from failmap.model.problems import FailmapError, Problem
from failmap.model.text import count_of, csp_hash
from failmap.model.values import to_json
from failmap.output.unit import File, Unit
from failmap.site.theme import text, urls

if TYPE_CHECKING:
    import jinja2

_PACKAGE = Path(__file__).resolve().parents[2]
# The editor's Python. Each file comes after those that it imports, and the worker calls the last.
_RUNNER = (
    "harness/v1.py",
    "model/values.py",
    "site/editor/browser_time.py",
    "site/editor/browser_program.py",
    "site/editor/browser_run.py",
)


class Theme:
    """The built-in templates and static files, with those in the folder `overrides` in their place.

    Files are read once, here, so that every page of a build sees the same theme. `fingerprint` covers them all.
    """

    def __init__(self, overrides: Path | None = None) -> None:
        built_in = _PACKAGE / "theme" if (_PACKAGE / "theme").is_dir() else _PACKAGE.parents[1]
        self._paths = dict(_files(built_in))
        self._paths.update(_files(overrides) if overrides else ())
        self._content = {name: _read(path) for name, path in sorted(self._paths.items())}
        hashes = [(name, hashlib.sha256(data).hexdigest()) for name, data in self._content.items()]
        self.fingerprint = hashlib.sha256(repr(hashes).encode()).hexdigest()

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in self.__dict__.items() if key != "_environment"}

    def static_unit(self) -> Unit:
        """Everything that the site has under `static/`."""
        return Unit("static", self.fingerprint, self._static_files)

    def render(self, template_name: str, **context: Any) -> str:
        """Fill a template. Given the page's `path` within the site, `root` is worked out from it.

        Raises:
            FailmapError: If a template has a mistake, with its file and line.
        """
        if "path" in context:
            context.setdefault("root", "../" * context["path"].count("/"))
        try:
            return text.printable(self._environment.get_template(template_name).render(context))
        except FailmapError:
            raise
        except Exception as error:
            templates = set(map(str, self._paths.values()))
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in templates]
            if not frames:
                raise
            raise FailmapError(
                Problem(
                    f"the template cannot be rendered: {getattr(error, 'message', None) or error}",
                    "Fix it, or delete your copy in _theme/templates to use the built-in one.",
                    frames[-1].filename,
                    frames[-1].lineno or 0,
                )
            ) from error

    def _static_files(self) -> Iterator[File]:
        for name, data in self._content.items():
            if name.startswith("static/"):
                yield name, data
        # Pages leave out the harness that programs share. Readers get it as text, and the copy buttons as a script.
        yield "static/harness.txt", RUN_CHECKS.encode()
        yield "static/harness.js", self.render("case_harness.js", harness=RUN_CHECKS).encode()
        # The editor shows and compares values with the generator's own code.
        modules = [
            ("failmap." + name.removesuffix(".py").replace("/", "."), (_PACKAGE / name).read_text("utf-8"))
            for name in _RUNNER
        ]
        yield "static/editor-python.json", to_json(modules).encode()
        yield "static/editor-libraries.json", (_PACKAGE / "site/editor/libraries.json").read_bytes()

    def _source(self, name: str) -> tuple[str, str, None] | None:
        key = f"templates/{name}"
        if key not in self._content:
            return None
        path = str(self._paths[key])
        try:
            return self._content[key].decode(), path, None
        except UnicodeDecodeError as error:
            line = self._content[key].count(b"\n", 0, error.start) + 1
            raise FailmapError(Problem("the template is not UTF-8 text", "Save it as UTF-8.", path, line)) from error

    @cached_property
    def _environment(self) -> "jinja2.Environment":
        import jinja2

        environment = jinja2.Environment(
            loader=jinja2.FunctionLoader(self._source),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        environment.filters.update(
            markdown=text.markdown,
            markdown_page=text.markdown_page,
            plain=text.plain,
            language_name=text.language_name,
            code_spans=text.code_spans,
            quotation=text.quotation,
            contact_link=text.contact_link,
            count_of=count_of,
            segment=urls.segment,
            tag_segment=urls.tag_segment,
            repository_folder=urls.repository_folder,
            place_folder=urls.place_folder,
            public_url=urls.public_url,
            origin=_origin,
            csp_hash=csp_hash,
        )
        environment.tests["web_address"] = lambda url: url.lower().startswith(("https://", "http://"))
        environment.globals["theme_files"] = frozenset(self._content)
        return environment


def _origin(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}" if parts.netloc else ""


def _files(folder: Path) -> Iterator[tuple[str, Path]]:
    for parent, folders, names in chain(os.walk(folder / "templates"), os.walk(folder / "static")):
        folders[:] = [name for name in folders if not _stray(name)]
        for name in names:
            if not _stray(name):
                path = Path(parent, name)
                yield path.relative_to(folder).as_posix(), path


def _stray(name: str) -> bool:
    return name.startswith((".", "#")) or name.endswith(("~", ".swp", ".bak")) or name in ("Thumbs.db", "__pycache__")


def _read(path: Path) -> bytes:
    """Text is read as UTF-8 with LF line ends, however an editor or a checkout saved it."""
    try:
        data = path.read_bytes()
    except OSError as error:
        problem = Problem(f"the theme file cannot be read: {error.strerror}", "Fix or remove it.", str(path))
        raise FailmapError(problem) from error
    if path.suffix not in (".html", ".xml", ".css", ".js", ".mjs", ".svg", ".txt"):
        return data
    if (encoding := document_encoding(data)) != "utf-8":
        data = data.decode(encoding, "replace").encode()
    return data.replace(b"\r\n", b"\n")
