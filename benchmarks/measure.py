"""Timing commands, watching their memory, and printing rows."""

import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import psutil

FAILMAP = [sys.executable, "-m", "failmap"]
ROOT = Path(__file__).parent.parent
CASES = ROOT / "cases"


@dataclass(frozen=True)
class Bench:
    folder: Path
    repeats: int
    quick: bool
    clone: Path | None
    since: str | None
    fix: str | None

    def scratch(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def medians(self, **sides: Callable[[], float]) -> dict[str, float]:
        """The sides take turns, so that a slow minute on the machine falls on all of them."""
        rounds = [{name: side() for name, side in sides.items()} for _ in range(self.repeats)]
        return {name: statistics.median(times[name] for times in rounds) for name in sides}


def timed(*command: object, cwd: Path | None = None) -> float:
    os.sync()  # or this command pays for the writes of the last
    started = time.perf_counter()
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    require(done.returncode == 0, f"{command} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return time.perf_counter() - started


def timed_with_memory(*command: object, cwd: Path) -> tuple[float, int]:
    """Seconds, and the peak resident bytes of all its processes."""
    os.sync()
    started, peak = time.perf_counter(), 0
    with open(cwd / "log", "w") as log, psutil.Popen(list(map(str, command)), cwd=cwd, stdout=log, stderr=log) as root:
        while root.poll() is None:
            total = 0
            for process in [root, *root.children(recursive=True)]:
                with contextlib.suppress(psutil.Error):
                    total += process.memory_info().rss
            peak = max(peak, total)
            time.sleep(0.25)
    require(root.returncode == 0, (cwd / "log").read_text()[-2000:])
    return time.perf_counter() - started, peak


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise SystemExit(f"The measurement is void: {complaint}")


def require_pages(folder: Path, count: int, marker: str) -> None:
    pages = list(folder.glob("cases/*/index.html"))
    require(len(pages) == count, f"{folder} has {len(pages)} pages, not {count}")
    require(all(marker in page.read_text() for page in pages[:: count // 50 or 1]), f"pages in {folder} lack {marker}")


def row(measure: str, figures: str) -> None:
    print(f"| {measure} | {figures} |", flush=True)
