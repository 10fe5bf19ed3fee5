"""Lets in only the browser that has the address of this launch, and only Konsil's own pages in it.

The token in that address becomes a cookie. A browser sends cookies to every port of a host, and so to a server
of another user of this computer. Therefore all pages lie under a random path, and the cookie holds only there.
"""

import secrets
from dataclasses import dataclass, field

from flask import abort, redirect, request
from werkzeug import Response

HOST = "127.0.0.1"
_COOKIE = "konsil"
_NOT_LET_IN = (
    "Please open the address that Konsil printed when it started. It changes with each start. Your answers are saved."
)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
        "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",  # Back always shows how things stand now, and no data stays in the browser's files.
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


@dataclass
class Guard:
    port: int = 0
    root: str = field(default_factory=lambda: f"/{secrets.token_hex(8)}")
    token: str = field(default_factory=secrets.token_urlsafe, repr=False)
    form_token: str = field(default_factory=secrets.token_urlsafe, repr=False)

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.port}/?token={self.token}"

    @property
    def lets_in(self) -> bool:
        return self._is_own_host and _same(request.cookies.get(_COOKIE), self.token)

    @property
    def _is_own_host(self) -> bool:
        """Another site can make its own name point to this computer. The browser then sends that name."""
        port = "" if self.port == 80 else f":{self.port}"
        return request.headers.get("Host", "").lower() in (f"{HOST}{port}", f"localhost{port}")

    def check(self) -> Response | None:
        if self._is_own_host and request.path == "/" and _same(request.args.get("token"), self.token):
            response = redirect(f"{self.root}/", 303)
            response.set_cookie(_COOKIE, self.token, path=f"{self.root}/", httponly=True, samesite="Lax")
            return response
        if not self.lets_in:
            abort(403, _NOT_LET_IN)
        if request.method not in ("GET", "HEAD"):
            own = request.host_url.rstrip("/")
            if request.headers.get("Origin", own) != own or not _same(request.form.get("csrf"), self.form_token):
                abort(403, "This form did not come from one of Konsil's pages, so nothing was changed.")
        return None

    @staticmethod
    def protect(response: Response) -> Response:
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response


def _same(given: str | None, secret: str) -> bool:
    return secrets.compare_digest((given or "").encode(errors="replace"), secret.encode())
