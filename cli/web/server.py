"""Runs the pages on this computer's own address, until Ctrl-C."""

import gc
import logging
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from flask import Flask
from waitress.server import create_server

from ...expert.cases.folder import CASES
from ...models.errors import KonsilError
from .app import create_app
from .guard import HOST, Guard
from .office import Office
from .uploads import MAX_REQUEST_BYTES

_THREADS = 12  # A browser opens six connections. Long work has threads of its own.


def listening(app: Flask, guard: Guard, port: int) -> Any:
    """A server that is ready to `run`. The guard learns its port."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # Up to twice the limit, a file that is too large gets a page that explains. Past that, it is not even received.
    limits: dict[str, Any] = {"threads": _THREADS, "max_request_body_size": 2 * MAX_REQUEST_BYTES}
    listener = _socket(port)
    guard.port = listener.getsockname()[1]
    return create_server(app, sockets=[listener], ident="Konsil", **limits)


def _socket(port: int) -> socket.socket:
    """On Windows, reusing an address would let another program take the port over."""
    listener = socket.socket()
    listener.setsockopt(socket.SOL_SOCKET, getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR), 1)
    try:
        listener.bind((HOST, port))
        listener.listen()
    except OSError as error:
        listener.close()
        advice = "Choose another, or leave out --port."
        raise KonsilError(f"Konsil cannot use port {port}: {error.strerror}. {advice}") from None
    return listener


def run_server(port: int, opens: bool, plans: list[Path], folders: list[Path]) -> None:
    with closing(Office(plans, folders)) as office:
        app = create_app(office, guard := Guard())
        server, address = listening(app, guard, port), guard.address
        print("Konsil is running. Open this address in your browser:", file=sys.stderr)
        print(address, flush=True)
        print(f"Cases are saved in {CASES.resolve()}", file=sys.stderr)
        print("Keep this window open while you work. To stop, press Ctrl-C.", file=sys.stderr)
        if opens:
            threading.Thread(target=_open, args=(address, office.scratch), daemon=True).start()
        threading.Thread(target=_warm_up, args=(app, office), daemon=True).start()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            server.run()
    print("Stopped. Your answers are saved.", file=sys.stderr)


def _warm_up(app: Flask, office: Office) -> None:
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)
    office.warm_up()
    gc.collect()
    gc.freeze()  # Libraries and plans stay, and searching them for garbage would hold up a page.


def _open(address: str, private: Path) -> None:
    """Other users can read a program's arguments, so the browser gets a private file that leads to the address."""
    page = private / "open.html"
    link = f'<meta http-equiv="refresh" content="0; url={address}"><a href="{address}">Open Konsil</a>'
    page.write_text(f"<!DOCTYPE html><title>Konsil</title>{link}", encoding="utf-8")
    webbrowser.open(page.resolve().as_uri())
