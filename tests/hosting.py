"""A static host on loopback that serves the site under a sub-path, and can be made to misbehave."""

import gzip
from contextlib import suppress
from functools import cache
from http.server import ThreadingHTTPServer
from threading import Event, Thread

from build import DIST, SiteHandler

SUB_PATH = "/courses/games/"
_gzipped = cache(gzip.compress)


class _Handler(SiteHandler):
    def do_GET(self):  # noqa: N802
        host = self.server
        name = self.path.removeprefix(SUB_PATH).split("?")[0] or "index.html"
        file = host.folder / name
        body = file.read_bytes() if self.path.startswith(SUB_PATH) and file.is_file() else None
        body = host.outside.get(self.path, body)
        for part, spoil in list(host.faults.items()):
            if part in name:
                body = spoil(body)
        if name.endswith(".wasm"):
            host.python_may_load.wait()
        with suppress(ConnectionError):
            if body is None:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(name))
            if host.compresses:
                body = _gzipped(body)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            host.sent.append((name, len(body)))
            self.wfile.write(body)


class Host(ThreadingHTTPServer):
    def __init__(self, folder=DIST, compresses=False):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.folder, self.compresses = folder, compresses
        self.faults = {}  # part of a file's name: a function from its bytes to others, or to None
        self.outside = {}  # path: the bytes of another site's file on the same host
        self.sent = []
        self.python_may_load = Event()
        self.python_may_load.set()
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.python_may_load.set()
        self.shutdown()
        self.server_close()
