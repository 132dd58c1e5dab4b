"""A local preview that follows edits."""

import os
import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from failmap.archive.archive import require_archive
from failmap.model.archive import Family
from failmap.model.problems import FailmapError, Problem, Progress, no_progress
from failmap.output.private import refuse_overlap
from failmap.sandbox.runs import open_runs
from failmap.site.build import Builder, BuildResult
from failmap.site.preview.server import Preview
from failmap.site.preview.watch import Watcher


def serve(
    *,
    cases: str | os.PathLike[str] = "cases",
    cache: str | os.PathLike[str] = ".failmap",
    out: str | os.PathLike[str] | None = None,
    port: int = 8000,
    jobs: int | None = None,
    host_runtime: bool = False,
    skip_missing_tools: bool = False,
    public: bool = False,
    progress: Progress = no_progress,
    on_build: Callable[[BuildResult | FailmapError, str], object] = lambda result, url: None,
    stop: threading.Event | None = None,
) -> None:
    """Serve the archive's site to this machine, and build it again after each edit.

    The preview shows drafts, held repairs and members-only families, so it is built inside the cache.

    Args:
        cases: The archive's folder.
        cache: The private cache's folder.
        out: A folder in which to keep the public site up to date too. It never gets drafts or member content.
        port: On 127.0.0.1; 0 picks a free one.
        jobs: How many programs run at once; one for each core unless given.
        host_runtime: Serve the editor's Pyodide, instead of using its CDN.
        skip_missing_tools: Leave out the families whose toolchain is absent. Otherwise that is an error.
        public: Show only what the public would see.
        progress: Is told how far each build has come.
        on_build: Is told of each build's result or error, and the preview's URL.
        stop: Ends the serving when it is set.

    Raises:
        FailmapError: If there is no archive, or the port is taken. A broken archive is shown on the pages instead.
    """
    require_archive(cases)
    folder = Path(cache, "preview-public" if public else "preview")
    refuse_overlap(folder, {"the archive": cases})
    if out is not None:
        refuse_overlap(out, {"the archive": cases, "the cache": cache})
    with (
        Preview(folder, port) as preview,
        open_runs(cache, jobs) as runs,
        Watcher(Path(cases), Path(cache), stop or threading.Event()) as watcher,
    ):
        builder = Builder(
            runs,
            Path(cases),
            folder,
            preview.url,
            jobs,
            host_runtime=host_runtime,
            progress=progress,
            skip_missing_tools=skip_missing_tools,
            for_author=not public,
        )
        for paths in watcher.edits():
            result: BuildResult | FailmapError
            try:
                if builder.refresh(paths):
                    preview.error = None
                    if watcher.has_more:
                        continue  # the rest of the site can wait for the curator to pause
                result = builder.build()
                preview.notes = _notes(builder)
                if out is not None:
                    result = replace(builder, out=Path(out), base_url=None, for_author=False).build()
                preview.error = None
            except OSError as error:
                result = preview.error = FailmapError(Problem(str(error)))
            except FailmapError as error:
                result = preview.error = error
            runs.cache.flush()
            on_build(result, preview.url)


def _notes(builder: Builder) -> dict[str, str]:
    """By the path of a case's page, what it shows that the published site will not."""
    families = [each.family for each in builder.last.proven] if builder.last and builder.for_author else []
    return {
        f"cases/{variant.id}/index.html": note
        for family in families
        if (note := _note(family))
        for variant in family.variants
    }


def _note(family: Family) -> str | None:
    if family.access == "members":
        return "Only this preview shows this case openly. The published site seals it for members."
    if family.access == "held-repair":
        return "Only this preview shows this repair openly. The published site holds it for members."
    return None
