"""A real web server on loopback, which can misbehave as hosts do."""

import contextlib
import gzip
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote


@dataclass
class Host:
    url: str = ""
    requests: list[str] = field(default_factory=list)
    # For each path, what to do on its next requests: a status, "drop" (answer nothing) or "cut" (send half).
    troubles: dict[str, list[int | str]] = field(default_factory=dict)
    missing: int = 404  # the status for a file that it lacks


@contextlib.contextmanager
def serving(folder):
    """Serve the folder at /archive/, always gzipped."""
    host = Host()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = unquote(self.path).removeprefix("/archive/")
            host.requests.append(path)
            trouble = host.troubles[path].pop(0) if host.troubles.get(path) else None
            if trouble == "drop":
                return
            file = Path(folder, path)
            status = trouble if isinstance(trouble, int) else 200 if file.is_file() else host.missing
            body = gzip.compress(file.read_bytes() if status == 200 and file.is_file() else b"<h1>Sorry</h1>", 1)
            self.send_response(status)
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            if status == 429:
                self.send_header("Retry-After", "86400")
            self.end_headers()
            self.wfile.write(body[: len(body) // 2] if trouble == "cut" else body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        host.url = f"http://127.0.0.1:{server.server_port}/archive"
        try:
            yield host
        finally:
            server.shutdown()


def without_pauses(monkeypatch):
    monkeypatch.setattr("failmap.formats.sites.files.BACKOFF_SECONDS", 0)
    monkeypatch.setattr("failmap.formats.sites.files.LONGEST_PAUSE_SECONDS", 0)
