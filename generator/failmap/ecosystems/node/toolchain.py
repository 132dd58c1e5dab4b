"""What `node` and `npm` themselves must be able to read in a job."""

import json
from pathlib import Path

from failmap.sandbox.needs import Grant

_PRELOAD = str(Path(__file__).with_name("preload.cjs"))


def node_grant(prefix: Path) -> Grant:
    """`prefix` is the folder above the one that holds the program."""
    own = [*prefix.glob("lib/lib*.so*"), prefix / "share/nodejs"]  # Debian keeps some of node's modules in the latter
    host_names = ("/etc/hosts", "/etc/nsswitch.conf")  # Vitest looks up "localhost" as it starts
    options = f"--require {json.dumps(_PRELOAD, ensure_ascii=False)}"
    return Grant(readable=(*sorted(map(str, own)), *host_names, _PRELOAD), environment=(("NODE_OPTIONS", options),))


def npm_grant(prefix: Path) -> Grant:
    """`prefix` is npm's own folder. Its `npmrc` is left out."""
    return Grant(readable=tuple(str(prefix / part) for part in ("bin", "lib", "node_modules", "package.json")))
