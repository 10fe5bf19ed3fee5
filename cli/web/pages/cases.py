"""The list of past cases, and the pages of one that is closed: its report, its reasons and its files."""

import functools
from pathlib import Path

from flask import Blueprint, abort, request, url_for
from werkzeug import Response

from ....expert.auditing.revising import revise
from ....expert.cases.folder import MODEL, RESULTS
from ....expert.cases.listing import Listed
from ....models.progress import Progress
from ..catalogue import titles_in
from ..closed import MADE, STORED, Closed
from ..office import CASES_ON_A_PAGE, Office
from ..visits import at, begin, go, has_problem, office, show
from .reasons import asked_sample, reasons_page
from .serving import download

pages = Blueprint("cases", __name__)


def _closed(office: Office, id_: str) -> Closed | None:
    return office.closed(id_) if office.is_closed(id_) else None


@pages.get("/cases")
def cases() -> str:
    (found, damaged), words = office().register.all(), request.args.get("words", "").casefold().split()
    titles = titles_in(office().offers())
    found = [(id_, case) for id_, case in found.items() if all(word in _searched(case, titles) for word in words)]
    first, rows = max(request.args.get("from", 0, int), 0), []
    for id_, case in found[first : first + CASES_ON_A_PAGE]:
        rows.append((id_, case, Path(case.case).name, office().closed(id_).check()[0] if case.fingerprint else None))
    paging = {"first": first, "page_size": CASES_ON_A_PAGE, "count": len(found)}
    return show("cases.html", rows=rows, titles=titles, damaged=damaged, **paging)


def _searched(case: Listed, titles: dict[str, str]) -> str:
    return f"{case.case} {case.plan} {titles.get(case.plan, '')} {case.data} {case.headline}".casefold()


@pages.route("/cases/<id>/report", methods=["GET", "POST"])
@at(_closed)
def report(closed: Closed) -> Response | str:
    if request.method == "POST":
        return _revise(closed) if request.form.get("do") == "revise" else _make(closed, request.form.get("make", ""))
    (verification, present), ready = closed.check(), request.args.get("ready")
    view, is_whole = closed.view(), verification.intact and not verification.left_out
    return show(
        "report.html",
        closed,
        view=view,
        is_whole=is_whole,
        verification=verification,
        stored={name: label for name, label in STORED.items() if name in present},
        made={kind: made.label for kind, made in MADE.items() if is_whole and (kind != "cards" or closed.has_cards)},
        ready=ready if ready in closed.made else None,
        has_model=verification.intact and MODEL in present,
        by_sample=is_whole and (RESULTS in present or closed.is_assessment),
    )


def _make(closed: Closed, kind: str) -> Response:
    made, folder = MADE.get(kind) or abort(404), office().scratch / closed.id

    def make(progress: Progress) -> None:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        made.write(closed.path, out := folder / f"{closed.path.name}{made.ending}", progress)
        closed.made[kind] = out

    return begin(closed, f"Writing: {made.label}", make, url_for("cases.report", id=closed.id, ready=kind))


def _revise(closed: Closed) -> Response:
    closed.view()
    if closed.is_assessment:
        abort(404)
    why, adopt = " ".join(request.form.get("why", "").split()) or None, office().adopt

    def work(progress: Progress) -> None:
        closed.revision = adopt(revise(closed.path, {}, why=why).consultation)

    return begin(closed, "Starting a new case from this one", work, url_for("cases.revision", id=closed.id))


@pages.route("/cases/<id>/revision", methods=["GET", "POST"])
@at(_closed)
def revision(closed: Closed) -> Response:
    return go("consulting.answers", id=closed.revision) if closed.revision else go("cases.report", id=closed.id)


@pages.route("/cases/<id>/report/why", methods=["GET", "POST"])
@at(_closed)
def why(closed: Closed) -> Response | str:
    if (sample := asked_sample()) and not closed.can_explain(sample) and not has_problem(closed):
        return begin(closed, "Working through the case again", functools.partial(closed.work_again, sample))
    return reasons_page(closed, closed.conclusions, "cases.report")


@pages.route("/cases/<id>/files/<name>", methods=["GET", "POST"])
@at(_closed)
def file(closed: Closed, name: str) -> Response:
    """`name` only chooses among the files that Konsil knows."""
    if path := closed.made.get(name):
        return download(path, path.name)
    own = next((own for own in STORED if own == name and own in closed.check()[1]), None) or abort(404)
    return download(closed.path / own, own if own == MODEL else f"{closed.path.name}-{own}")
