"""Puts the pages together behind the guard."""

import mimetypes
from typing import Any

from flask import Flask, render_template
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException

from ...expert.knowledge.wording import counted
from ...models.errors import KonsilError
from .desk import OWN_FAULT
from .guard import Guard
from .office import Office
from .pages import applying, cases, consulting, data, home, serving
from .report_view import in_short
from .table_view import without_flags
from .uploads import MAX_FILE_BYTES, MAX_REQUEST_BYTES, TOO_LARGE

_MAX_FORM_BYTES = 5_000_000
_ERRORS = {
    404: ("This page is not here", "The case may have been moved or deleted."),
    413: ("This is too large", TOO_LARGE),
    500: ("Something went wrong", OWN_FAULT),
}


def create_app(office: Office, guard: Guard) -> Flask:
    for kind, ending in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(kind, ending)  # The registry of Windows often has other ideas.
    app = Flask(__name__, static_url_path=f"{guard.root}/static")
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=_MAX_FORM_BYTES, OFFICE=office)
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals |= {"csrf": guard.form_token, "max_file": MAX_FILE_BYTES, "too_large": TOO_LARGE}
    app.jinja_env.filters |= {"without_flags": without_flags, "counted": counted, "in_short": in_short}
    app.before_request(guard.check)
    app.after_request(guard.protect)
    for module in (home, data, consulting, cases, applying, serving):
        app.register_blueprint(module.pages, url_prefix=guard.root)

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> Any:
        if not guard.lets_in:  # This page must not show where the others are.
            return render_template("outside.html", text=error.description), 403
        title, text = _ERRORS.get(error.code or 500, ("Konsil cannot do this", error.description))
        return render_template("error.html", title=title, text=text), error.code

    @app.errorhandler(KonsilError)
    def failed(error: KonsilError) -> Any:
        return render_template("error.html", title="Konsil cannot do this", text=str(error)), 400

    return app
