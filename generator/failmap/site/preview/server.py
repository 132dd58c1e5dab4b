"""The web server behind `serve`: the site's files, with pages that reload themselves."""

import html
import os
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from failmap.model.problems import FailmapError, Problem
from failmap.sandbox.cache import key_of

_RELOAD = b"""\
const { version } = document.currentScript.dataset;
setInterval(async () => {
  if (document.hidden) return;
  const reply = await fetch("/.preview/version?page=" + encodeURIComponent(location.pathname)).catch(() => null);
  if (reply?.ok && (await reply.text()) !== version) location.reload();
}, 200);
"""
_NOTICE = """\
<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"><title>{title}</title>
<body style="font: 1rem/1.5 system-ui, sans-serif; max-width: 60rem; margin: 3rem auto; padding: 0 1rem"><main>
<h1>{title}</h1><p>This page comes back by itself when the archive builds.</p>{problems}</main></body></html>
"""
_POLICY = re.compile(rb'(<meta http-equiv="Content-Security-Policy" content=")([^"]*)', re.IGNORECASE)
_PROBLEM = '<pre style="white-space: pre-wrap; border-left: 3px solid #c33; padding: .5rem 1rem">{}</pre>'


class Preview(ThreadingHTTPServer):
    """Serves within a `with`. While `error` is set, every page shows it."""

    def __init__(self, folder: Path, port: int) -> None:
        self.folder = Path(os.path.abspath(folder))
        self.error: FailmapError | None = None
        self.notes: dict[str, str] = {}  # to show at the top of a page, by its path within the folder
        try:
            super().__init__(("127.0.0.1", port), partial(_Handler, directory=str(self.folder)))
        except (OSError, OverflowError) as error:
            raise FailmapError(
                Problem(f"cannot listen on port {port}: {error}", "Choose another with --port.")
            ) from None
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def __enter__(self) -> "Preview":
        threading.Thread(target=self.serve_forever, args=(0.1,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def verify_request(self, request: Any, client_address: Any) -> bool:
        """Turn away this machine's other users, where Linux's table of sockets says who is asking."""
        ports = f":{client_address[1]:04X}", f":{self.server_port:04X}"
        for table in ("/proc/net/tcp", "/proc/net/tcp6"):
            for row in map(str.split, _content(Path(table)).decode().splitlines()[1:]):
                if (row[1][-5:], row[2][-5:]) == ports and int(row[7]) not in (0, os.geteuid()):
                    return False
        return True

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that leaves in mid-reply is no news."""


class _Handler(SimpleHTTPRequestHandler):
    server: Preview
    extensions_map = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        # Otherwise another site could read the preview by pointing a name of its own at this machine.
        if urlsplit("//" + self.headers.get("Host", "localhost")).hostname not in ("localhost", "127.0.0.1", "::1"):
            self.send_error(403)
        elif address.path == "/.preview/reload.js":
            self._send(200, "text/javascript", _RELOAD)
        elif address.path == "/.preview/version":
            self._send(200, "text/plain", self._version(parse_qs(address.query).get("page", ["/"])[0]).encode())
        elif address.path.endswith(("/", ".html")) or not os.path.exists(self.translate_path(self.path)):
            version = self._version(address.path)
            status, page = self._page(self._file(address.path))
            self._send(status, "text/html; charset=utf-8", _reloading(page, version))
        else:
            super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for builds."""

    def _file(self, url_path: str) -> Path:
        return Path(self.translate_path(url_path + "index.html" if url_path.endswith("/") else url_path))

    def _page(self, file: Path) -> tuple[int, bytes]:
        if error := self.server.error:
            problems = "".join(_PROBLEM.format(html.escape(str(problem))) for problem in error.problems)
            return 500, _NOTICE.format(title="The archive does not build", problems=problems).encode("utf-8", "replace")
        for status, path in ((200, file), (404, self.server.folder / "404.html")):
            if os.path.isfile(path):
                return status, _with_note(path.read_bytes(), self._note(path))
        return 503, _NOTICE.format(title="Building the site", problems="").encode()

    def _version(self, url_path: str) -> str:
        """Changes only when this page would look different, so that an edit elsewhere does not reset the editor."""
        files = [self._file(url_path), self.server.folder / "404.html", *sorted(self.server.folder.glob("static/**/*"))]
        # A page may show what its scripts fetch: sealed content for a member, or search results.
        if url_path.startswith(("/members/", "/search/")) or b"data-held" in _content(files[0]):
            files.append(self.server.folder / "members/sealed")
        if url_path.startswith("/search/"):
            files += sorted(self.server.folder.glob("search/**/"))  # a folder's time changes with any file moved in
        return key_of(str(self.server.error), self._note(files[0]), list(map(_modified, files)))

    def _note(self, file: Path) -> str | None:
        return self.server.notes.get(file.relative_to(self.server.folder).as_posix())

    def _send(self, status: int, kind: str, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def _reloading(page: bytes, version: str) -> bytes:
    """The page with the script that reloads it, and with a policy that lets that script run and ask for the version."""

    def allow(found: re.Match[bytes]) -> bytes:
        parts = html.unescape(found[2].decode("utf-8", "replace")).split(";")
        policy = {words[0]: words[1:] for words in map(str.split, parts) if words}
        for directive in ("script-src", "connect-src"):
            sources = policy.get(directive, policy.get("default-src"))
            if sources is not None and "'self'" not in sources:
                policy[directive] = ["'self'", *(source for source in sources if source != "'none'")]
        allowed = "; ".join(" ".join([directive, *sources]) for directive, sources in policy.items())
        return found[1] + html.escape(allowed).encode()

    script = f'<script src="/.preview/reload.js" data-version="{version}"></script>'.encode()
    return _POLICY.sub(allow, page, count=1) + script  # a browser puts what follows </html> in the body


def _with_note(page: bytes, note: str | None) -> bytes:
    if not note:
        return page
    return re.sub(rb"<main[^>]*>", lambda found: found[0] + f'<p class="notice">{note}</p>'.encode(), page, count=1)


def _content(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except (OSError, ValueError):
        return b""


def _modified(file: Path) -> int | None:
    try:
        return file.stat().st_mtime_ns
    except (OSError, ValueError):
        return None
