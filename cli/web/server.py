"""Runs the pages on this computer's own address, until Ctrl-C."""

import logging
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from waitress.server import create_server

from ...models.errors import KonsilError
from .app import create_app
from .guard import HOST, Guard
from .office import Office
from .uploads import MAX_REQUEST_BYTES

_THREADS = 12  # A browser opens six connections. Long work has threads of its own.


def listening(office: Office, port: int) -> tuple[Any, str]:
    """A server that is ready to `run`, and the address that lets a browser in."""
    guard = Guard()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # Up to twice the limit, a file that is too large gets a page that explains. Past that, it is not even received.
    limits: dict[str, Any] = {"threads": _THREADS, "max_request_body_size": 2 * MAX_REQUEST_BYTES}
    listener = _socket(port)
    guard.port = listener.getsockname()[1]
    return create_server(create_app(office, guard), sockets=[listener], ident="Konsil", **limits), guard.address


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
        server, address = listening(office, port)
        print("Konsil is running. Open this address in your browser:", file=sys.stderr)
        print(address, flush=True)
        print(f"Cases are saved in {office.folders[0].resolve()}", file=sys.stderr)
        print("Keep this window open while you work. To stop, press Ctrl-C.", file=sys.stderr)
        if opens:
            threading.Thread(target=_open, args=(address, office.scratch), daemon=True).start()
        threading.Thread(target=office.warm_up, daemon=True).start()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            server.run()
    print("Stopped. Your answers are saved.", file=sys.stderr)


def _open(address: str, private: Path) -> None:
    """Other users can read a program's arguments, so the browser gets a private file that leads to the address."""
    page = private / "open.html"
    link = f'<meta http-equiv="refresh" content="0; url={address}"><a href="{address}">Open Konsil</a>'
    page.write_text(f"<!DOCTYPE html><title>Konsil</title>{link}", encoding="utf-8")
    webbrowser.open(page.resolve().as_uri())
