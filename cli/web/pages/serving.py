"""What the pages fetch by themselves: the report's style, plots, and the progress of a job."""

from pathlib import Path
from typing import Any

from flask import Blueprint, abort, send_file
from werkzeug import Response

from ....expert import reports
from ..visits import office

pages = Blueprint("serving", __name__)


@pages.get("/report.css")
def report_style() -> Response:
    return send_file(Path(reports.__file__).with_name("report.css"), "text/css")


@pages.get("/plots/<name>.svg")
def picture(name: str) -> Response:
    return Response(office().pictures.svg(name) or abort(404), mimetype="image/svg+xml")


@pages.get("/jobs/<id>")
def job(id: str) -> dict[str, Any]:
    """Answers as soon as the job is done, so that the next page is not held up."""
    if (job := office().job(id)) is None or job.done.wait(0.25):
        return {"done": True}
    return {"done": False, "title": job.title, "text": job.text, "seconds": int(job.seconds)}


def download(path: Path, name: str) -> Response:
    """A page in a case may come from a stranger, so it is saved, and never shown as one of the server's own."""
    response = send_file(path.absolute(), "application/octet-stream", True, name, conditional=False, etag=False)
    response.headers.update({"Content-Security-Policy": "sandbox; default-src 'none'", "Cache-Control": "no-store"})
    return response
