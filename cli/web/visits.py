"""How a request visits a desk. A form is always answered by a redirect, so Back and Reload repeat nothing."""

import functools
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from flask import abort, current_app, redirect, render_template, request, url_for
from markupsafe import Markup
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from ...expert.reports.blocks import Plot
from ...expert.reports.html import parts
from ...models.errors import KonsilError
from ...models.progress import Progress
from .desk import Desk, Notice
from .office import Office

View = Callable[..., Response | str]
_PATIENCE = 0.7  # seconds. Work that is done by then gets no page of progress.


def office() -> Office:
    return current_app.config["OFFICE"]


def here() -> str:
    return request.url.removeprefix(request.host_url[:-1])


def go(endpoint: str, **values: Any) -> Response:
    return redirect(url_for(endpoint, **values), 303)


def at(find: Callable[[Office, str], Desk | None]) -> Callable[[View], View]:
    """The view gets the desk with the id in its address, and has it to itself."""

    def decorate(view: View) -> View:
        @functools.wraps(view)
        def visit(id: str, **values: Any) -> Response | str:
            desk = find(office(), id) or abort(404)
            with desk.lock:
                desk.used = time.monotonic()
                office().make_room()
                return _visit(desk, lambda: view(desk, **values))

        return visit

    return decorate


def _visit(desk: Desk, view: Callable[[], Response | str]) -> Response | str:
    is_form = request.method == "POST"
    if is_form and request.form.get("do") == "cancel":
        if desk.job:
            desk.job.is_cancelled = True
            desk.job.done.wait(_PATIENCE)
        return redirect(here(), 303)
    sent = here(), request.form
    if is_form and desk.last_form and desk.last_form[0] == sent:  # a double click
        return redirect(desk.last_form[1], 303)
    if desk.job and not desk.job.done.wait(max(_PATIENCE - desk.job.seconds, 0)):
        if is_form:
            raise KonsilError("Konsil is still working on this. Go back, wait until it is done, and try again.")
        return render_template("working.html", desk=desk, job=desk.job)
    if not is_form:
        if desk.notice and (page := desk.notice.page):
            desk.notice = replace(desk.notice, page=None)
            if page != here():
                return redirect(page, 303)
        return view()
    desk.notice = None
    try:
        response = view()
    except KonsilError as error:
        desk.notice, response = Notice(str(error), typed=request.form), redirect(here(), 303)
    desk.last_form = (sent, response.location) if isinstance(response, Response) and response.location else None
    return response


def not_taken(desk: Desk | None, why: str, typed: bool = False) -> None:
    """A form is never dropped in silence. With `typed`, the same page comes again, filled in."""
    if desk and request.method == "POST":
        text = f"{why}, so your last step was not taken."
        desk.notice = Notice(
            text + " Please check it, and repeat it." * typed, False, typed=request.form if typed else {}
        )


def begin(desk: Desk, title: str, work: Callable[[Progress], object], then: str | None = None) -> Response:
    """Starts a job, and goes on to the page `then`. If the job fails, it comes back here with what was typed."""
    page, typed = here(), request.form
    desk.begin(title, work, lambda text: Notice(text, page=page, typed=typed))
    return redirect(then or page, 303)


def has_problem(desk: Desk) -> bool:
    return bool(desk.notice and desk.notice.is_problem)


def typed_on(desk: Desk | None) -> MultiDict[str, str]:
    return MultiDict(desk.notice.typed if desk and desk.notice else {})


def show(template: str, desk: Desk | None = None, /, **content: Any) -> str:
    notice, typed = desk and desk.notice, typed_on(desk)
    if desk:
        desk.notice = desk.last_form = None

    def drawn(plot: Plot) -> Markup:
        return Markup('<img src="{}" alt="">').format(url_for("serving.picture", name=office().pictures.name_for(plot)))

    return render_template(template, desk=desk, notice=notice, typed=typed, parts=parts(drawn), **content)
