"""The first page: a file, a plan or an example to begin with, and the work that is not finished."""

import shutil
from pathlib import Path

from flask import Blueprint, abort, request
from werkzeug import Response

from ....expert.examples import examples
from ....expert.inference.accounts import plain_data
from ....expert.knowledge.library import START
from ....expert.knowledge.loading import load_plan
from ..catalogue import titles_in
from ..drafts import FILES, State
from ..uploads import has_upload, received
from ..visits import go, office, show

pages = Blueprint("home", __name__)
_UNFINISHED_SHOWN = 5


@pages.get("/")
def home() -> str:
    offers, cases = office().offers(), office().register.all().cases
    waiting = [(id_, case) for id_, case in cases.items() if case.status == "waiting"]
    return show(
        "home.html",
        offers=offers,
        titles=titles_in(offers),
        start=START,
        examples=examples(),
        drafts=[draft for draft in office().drafts() if not draft.is_untouched],
        waiting=waiting[:_UNFINISHED_SHOWN],
        more=len(waiting[_UNFINISHED_SHOWN:]),
    )


@pages.post("/")
def begin() -> Response:
    if discarded := office().draft(request.form.get("discard", "")):
        with discarded.lock:
            if not discarded.is_busy:
                discarded.discard()
        return go("home.home")
    example = examples().get(request.form.get("example", ""))
    offer = office().offers().get(example.plan if example else request.form.get("plan", "")) or abort(404)
    if offer.is_own:
        load_plan(offer.reference)  # A fault in it shows before the person has done any work.
    draft = office().new_draft(State(offer.title, offer.id))
    if example:
        draft.take_file(Path(shutil.copyfile(example.data, draft.shelf(FILES) / example.data.name)))
        draft.save(about=example.about, answers=plain_data(example.answers, exactly=True))
    elif has_upload("file"):
        draft.take_file(received("file", draft.shelf(FILES)))
    return go("data.table", id=draft.id)
