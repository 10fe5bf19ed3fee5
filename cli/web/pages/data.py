"""The pages of a draft: how the file was read, and the steps that prepare it."""

import functools
from dataclasses import replace
from typing import Any

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from ....expert.preparing.steps import PREPARED
from ....models.errors import KonsilError
from ....models.progress import Progress
from ...choosing import MODES
from ..desk import Notice
from ..drafts import FILES, SECOND_TABLES, Draft
from ..matches import corrections
from ..office import Office
from ..sittings import Sitting
from ..step_forms import COMPARISONS, step_from
from ..table_view import FIELDS, KINDS, first_rows, found_by_reader, reading_from, typed_reading
from ..uploads import has_upload, received
from ..visits import View, at, begin, go, has_problem, here, not_taken, office, show

pages = Blueprint("data", __name__)
_COLUMNS_ON_A_PAGE = 100


def in_draft(view: View) -> View:
    """The view gets a draft whose file has been read. A form must be from the page as it stands now."""

    @at(Office.draft)
    @functools.wraps(view)
    def ready(draft: Draft, **values: Any) -> Response | str:
        if draft.is_gone:
            return after(draft)
        if draft.must_read and not has_problem(draft) and request.form.get("do") not in ("upload", "discard"):
            not_taken(draft, "Konsil had to read the file again", typed=True)
            return begin(draft, "Reading your file", draft.change)
        if request.method == "POST" and request.form.get("version", type=int) != draft.state.version:
            not_taken(draft, "That page was out of date")
            return go("data.table", id=draft.id)
        return view(draft, **values)

    return ready


def after(draft: Draft) -> Response:
    """Where a page leads whose draft has been used or discarded."""
    if (case := draft.became or draft.state.case) is None:
        return go("home.home")
    not_taken(office().sitting(case), "That page was out of date")
    return go("consulting.case", id=case)


@pages.route("/data/<id>", methods=["GET", "POST"])
@in_draft
def table(draft: Draft) -> Response | str:
    if request.method == "POST":
        return _change(draft)
    first = min(max(request.args.get("from", 0, int), 0), max(len(draft.columns) - 1, 0))
    return show(
        "table.html",
        draft,
        fields=FIELDS,
        kinds=KINDS,
        modes=MODES,
        given=typed_reading(draft.state.reading),
        found=found_by_reader(draft.table),
        rows=draft.table and first_rows(draft.table),
        notes=[note for note in draft.table.notes if not note.startswith(PREPARED)] if draft.table else [],
        first=first,
        page_size=_COLUMNS_ON_A_PAGE,
    )


def _change(draft: Draft) -> Response:
    form, state = request.form, draft.state
    if form.get("do") == "upload" and not state.keeps_file:
        draft.take_file(received("file", draft.shelf(FILES)))
        return go("data.table", id=draft.id)
    if form.get("do") == "discard":
        draft.discard()
        return _to_table(draft)
    if form.get("mode") in MODES and form["mode"] != state.mode:
        draft.state = replace(state, mode=form["mode"])
    if draft.path is None:
        return _use(draft)
    reading, kinds = reading_from(form, state.reading, draft.columns)
    added = {name for done in draft.table.prepared for name in done.adds} if draft.table else set()
    if own := {name: kind for name, kind in kinds.items() if name not in added}:
        reading["kinds"] = reading.get("kinds", {}) | own
    steps = state.steps + [f"kind {name} = {kind}" for name, kind in kinds.items() if name in added]
    changes = {"reading": reading, "steps": steps, "answers": state.answers | corrections(draft.matches, form)}
    if draft.table and all(value == getattr(state, name) for name, value in changes.items()):
        go_on = {"use": _use, "prepare": _to_preparing}.get(form.get("do", ""))
        return go_on(draft) if go_on else redirect(here(), 303)

    def change(progress: Progress) -> None:
        draft.change(progress, **changes)
        draft.notice = draft.table and Notice("Your changes are made. Please check the table, and then go on.", False)

    return begin(draft, "Reading your file", change)


def _to_table(draft: Draft) -> Response:
    return go("data.table", id=draft.id)


def _to_preparing(draft: Draft) -> Response:
    return go("data.preparing", id=draft.id)


def _use(draft: Draft) -> Response:
    if draft.state.model:
        draft.applied = None
        return go("applying.result", id=draft.id)
    if draft.reference:
        return go("consulting.case", id=draft.id)
    if draft.state.case is None or draft.table is None:
        raise KonsilError("The plan of this table is no longer there. Start again from the first page.")
    sitting = office().sitting(draft.state.case)
    if sitting is None or office().is_closed(sitting.id):
        raise KonsilError("The case of this table has been closed or removed, so its table cannot be changed.")
    if draft.is_untouched:
        draft.discard()
        return _to_table(draft)
    return begin(
        draft, "Saving the table", functools.partial(_hand_over, draft, sitting), url_for("data.table", id=draft.id)
    )


def _hand_over(draft: Draft, sitting: Sitting, progress: Progress) -> None:
    assert draft.table is not None
    with sitting.lock:
        if sitting.is_busy:
            raise KonsilError("Konsil is still working on the case. Wait until it is done, and try again.")
        sitting.give_data(draft.table, progress)
    draft.discard()


@pages.route("/data/<id>/steps", methods=["GET", "POST"])
@in_draft
def preparing(draft: Draft) -> Response | str:
    if (table := draft.table) is None:
        return _to_table(draft)
    if request.method == "GET":
        notes = [note.removeprefix(PREPARED) for note in table.notes if note.startswith(PREPARED)]
        done = [
            (step, note.removeprefix(step.rstrip(".") + ". "))
            for step, note in zip(draft.state.steps, notes, strict=False)
        ]
        return show("preparing.html", draft, done=done, rows=first_rows(table), comparisons=COMPARISONS)
    form, steps = request.form.to_dict(), list(draft.state.steps)
    if "remove" in form:
        steps = [step for position, step in enumerate(steps) if str(position) != form["remove"]]
    else:
        form["file"] = received("file", draft.shelf(SECOND_TABLES)).name if has_upload("file") else ""
        steps.append(step_from(form, table))
    return begin(draft, "Preparing the table", lambda progress: draft.change(progress, steps=steps))
