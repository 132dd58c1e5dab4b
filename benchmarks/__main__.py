import argparse
import platform
import tempfile
from pathlib import Path

from benchmarks import grading, growth, hugo, importing, projects, release, repeats, running
from benchmarks.measure import Bench
from failmap.sandbox.pool import cores

PARTS = {
    "projects": projects.projects,
    "release": release.release,
    "hugo": hugo.hugo,
    "grading": grading.grading,
    "project-grading": grading.project_grading,
    "history": importing.history,
    "one-fix": importing.one_fix,
    "many-fixes": importing.many_fixes,
    "rebuilds": growth.rebuilds,
    "large": growth.large,
    "repeats": repeats.repeats,
    "cluster": running.cluster,
}
SLOW = ("rebuilds", "large", "repeats", "cluster")
OF_A_CLONE = ("history", "one-fix")

parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Measure failmap and its peers.")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (default: all)")
parser.add_argument("--quick", action="store_true", help="one run of each, on samples, and without the slow parts")
parser.add_argument("--repeats", type=int, help="runs for each median (default: 3)")
parser.add_argument("--clone", type=Path, help=f"a Python repository, for {' and '.join(OF_A_CLONE)}")
parser.add_argument("--since", metavar="DATE", help="the first day of its history to import")
parser.add_argument("--fix", metavar="COMMIT", help="one of its fixes")
options = parser.parse_args()
if unknown := set(options.parts) - PARTS.keys():
    parser.error(f"unknown parts: {', '.join(sorted(unknown))}")
given = {"history": options.clone and options.since, "one-fix": options.clone and options.fix}
if not all(given.get(part, True) for part in options.parts):
    parser.error("history needs --clone and --since, and one-fix needs --clone and --fix")
parts = options.parts or [part for part in PARTS if given.get(part, True) and not (options.quick and part in SLOW)]
runs = options.repeats or (1 if options.quick else 3)

print(f"{cores()} cores, {platform.machine()}, Python {platform.python_version()}; medians of {runs}\n")
print("| measure | result |\n| --- | --- |")
with tempfile.TemporaryDirectory(prefix="failmap-bench-") as folder:
    clone = options.clone and options.clone.resolve()
    bench = Bench(Path(folder), runs, options.quick, clone, options.since, options.fix)
    for part in parts:
        PARTS[part](bench)
