"""Applies a saved model to a new file."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path

from flask import Blueprint, abort, request, url_for
from werkzeug import Response

from ....expert.cases.folder import MODEL
from ....expert.cases.listing import Listed
from ....expert.predicting import SavedModel
from ....expert.tables import write_table
from ....models.errors import KonsilError
from ....models.progress import Progress
from ...one_step import Stopped
from ..applied import apply
from ..catalogue import titles_in
from ..drafts import FILES, Draft, State
from ..table_view import suggested_in
from ..uploads import has_upload, received
from ..visits import begin, go, has_problem, office, show
from .data import in_draft
from .serving import download

pages = Blueprint("applying", __name__)
_FORMS = {"xlsx": "Excel", "csv": "CSV"}
_MODELS_SHOWN = 50


def _with_models() -> dict[str, Listed]:
    """The newest, and the one that the request names."""
    cases = office().register.all().cases

    def having_one(ids: Iterable[str]) -> Iterator[str]:
        concluded = (id_ for id_ in ids if id_ in cases and cases[id_].status == "concluded")
        return (id_ for id_ in concluded if Path(cases[id_].case, MODEL).is_file())

    ids = [*islice(having_one(cases), _MODELS_SHOWN), *having_one(request.values.getlist("case"))]
    return {id_: cases[id_] for id_ in ids}


@pages.route("/models", methods=["GET", "POST"])
def choose() -> Response | str:
    models, problem = _with_models(), None
    if request.method == "POST":
        try:
            return go("data.table", id=_draft_for(models).id)
        except KonsilError as error:
            problem = str(error)
    chosen = request.values.get("case", next(iter(models), ""))
    titles = titles_in(office().offers())
    return show("models.html", models=models, chosen=chosen, problem=problem, titles=titles)


def _draft_for(models: dict[str, Listed]) -> Draft:
    draft = office().new_draft(State("Apply a model", model=MODEL))
    if has_upload("model"):
        path = received("model", draft.shelf("model"))
    elif case := models.get(request.form.get("case", "")):
        if problems := office().closed(request.form["case"]).check()[0].problems:
            raise KonsilError(f"That case does not verify, so its model is not used. {problems[0]}")
        path = Path(case.case, MODEL)
    else:
        raise KonsilError("Please choose a model.")
    SavedModel.at(path).step()
    draft.state = replace(draft.state, model=str(path))
    if has_upload("file"):
        draft.take_file(received("file", draft.shelf(FILES)))
    return draft


@pages.route("/data/<id>/predictions", methods=["GET", "POST"])
@in_draft
def result(draft: Draft) -> Response | str:
    model, data, ready = draft.state.model, draft.path, request.args.get("ready")
    if not (model and data and draft.table) or (draft.applied is None and has_problem(draft)):
        return go("data.table", id=draft.id)
    if answer := draft.suggested.get(request.form.get("suggested", "")):
        draft.applied = None
        draft.save(answers=draft.state.answers | answer)
    if (applied := draft.applied) is None:

        def work(progress: Progress) -> None:
            reading = asdict(draft.options(draft.state))
            try:
                draft.applied = apply(SavedModel.at(Path(model)), data, reading, draft.state.answers, progress)
            except Stopped as stopped:
                draft.suggested = suggested_in(str(stopped))
                raise
            draft.suggested = suggested_in(" ".join(text for line in draft.applied.findings for text in line.texts))

        return begin(draft, "Applying the model", work)
    if request.method == "GET":
        return show("predictions.html", draft, applied=applied, forms=_FORMS, ready=ready if ready in _FORMS else None)
    out = _out(draft, form := request.form.get("form", ""))
    then = url_for("applying.result", id=draft.id, ready=form)
    return begin(draft, "Writing the file", lambda progress: write_table(applied.frame, out), then)


@pages.route("/data/<id>/predictions/<form>", methods=["GET", "POST"])
@in_draft
def file(draft: Draft, form: str) -> Response:
    out = _out(draft, form)
    return download(out, out.name) if draft.applied and out.is_file() else go("applying.result", id=draft.id)


def _out(draft: Draft, form: str) -> Path:
    ending = next((ending for ending in _FORMS if ending == form), None) or abort(404)
    return draft.folder / f"{Path(draft.state.file or '').stem}-predictions.{ending}"
