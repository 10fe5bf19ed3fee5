"""Why a value is what it is: for a whole page, or for one more step that a page unfolds."""

from collections.abc import Collection

from flask import render_template, request
from werkzeug import Response

from ....expert.cases.explaining import explain
from ....models.errors import KonsilError
from ..closed import Closed
from ..desk import Notice
from ..report_view import reasons_in
from ..sittings import Sitting
from ..visits import show


def asked_sample() -> str | None:
    return request.args.get("sample", "").strip() or None


def reasons_page(
    desk: Sitting | Closed, conclusions: list[str], back: str, overrulable: Collection[str] = ()
) -> Response | str:
    name, sample, node, reasons = request.args.get("name"), asked_sample(), None, None
    try:
        steps = desk.steps([name] if name else conclusions, sample)
        node, reasons = (explain(name, steps, depth=1), None) if name else (None, reasons_in(steps, conclusions))
    except KonsilError as error:
        desk.notice = desk.notice or Notice(str(error))
    if node and "part" in request.args:
        part = render_template("why_part.html", desk=desk, node=node, sample=sample)
        return Response(part, mimetype="text/html", headers={"Konsil-Part": "why"})
    return show("why.html", desk, node=node, reasons=reasons, sample=sample, back=back, overrulable=overrulable)
