import argparse
import platform
import tempfile
from pathlib import Path

from benchmarks import grading, growth, peers, projects, release, repeats, running
from benchmarks.measure import Bench
from failmap.sandbox.pool import cores

PARTS = {
    "programs": running.programs,
    "projects": projects.projects,
    "release": release.release,
    "hugo": peers.hugo,
    "highlighting": peers.highlighting,
    "rebuilds": growth.rebuilds,
    "large": growth.large,
    "grading": grading.grading,
    "project-grading": grading.project_grading,
    "repeats": repeats.repeats,
    "cluster": running.cluster,
}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Measure failmap and its peers.")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (default: all)")
parser.add_argument("--repeats", type=int, default=3, help="runs for each median (default: 3)")
options = parser.parse_args()
if unknown := set(options.parts) - PARTS.keys():
    parser.error(f"unknown parts: {', '.join(sorted(unknown))}")

print(f"{cores()} cores, {platform.machine()}, Python {platform.python_version()}; medians of {options.repeats}\n")
print("| measure | result | target |\n| --- | --- | --- |")
with tempfile.TemporaryDirectory(prefix="failmap-bench-") as folder:
    for part in options.parts or PARTS:
        PARTS[part](Bench(Path(folder), options.repeats))
