"""What happens when uv starts the Python that we gave it: the call becomes a job, with no network and no credentials.

uv asks that Python about itself, and has it run the hooks of build backends. A hook may write only in the folder of
the source that it builds, and in uv's folder of temporary build environments.
"""

import json
import os
import sys
from contextlib import closing
from pathlib import Path

import msgspec

from failmap.sandbox.jobs import INSTALL_SECONDS, Job
from failmap.sandbox.local import LocalRunner
from failmap.sandbox.needs import Grant


def main() -> None:
    program, *arguments = sys.argv[1:]
    program, here, settings = os.path.abspath(program), Path.cwd(), json.loads(os.environ["FAILMAP_BUILD"])
    downloads, work = Path(settings["cache"]), Path(settings["work"])
    is_project = work in here.parents
    writable = [*downloads.glob("builds-*"), *([work / "tree"] if is_project else [])]
    if downloads in here.parents:
        writable.append(here)
    environment = {"FAILMAP_CONFINED": "1", "LC_ALL": "C.UTF-8"}
    if is_project:
        names = (
            "SETUPTOOLS_SCM_PRETEND_VERSION",
            "PBR_VERSION",
            "PDM_BUILD_SCM_VERSION",
            "POETRY_DYNAMIC_VERSIONING_BYPASS",
        )
        environment |= dict.fromkeys(names, settings["version"] or "0.0.0")
    grant = msgspec.convert(settings["grant"], Grant) + Grant(
        readable=tuple(map(str, downloads.glob(".tmp*"))),  # the script with which uv asks about an interpreter
        writable=tuple(map(str, writable)),
        search_path=(os.path.dirname(program),),
    )
    command = ("sh", "-c", 'cd "$1" && shift && exec "$@"', "sh", str(here), program, *arguments)
    job = Job({}, command, environment, INSTALL_SECONDS, idle_seconds=60, needs=(grant,), large=True, whole_output=True)
    with closing(LocalRunner(1)) as runner:
        outcome = runner.run_one(job)
    sys.stdout.write(outcome.output)
    sys.stderr.write(outcome.errors)
    sys.exit(outcome.exit_code and 1)
