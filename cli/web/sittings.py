"""A consultation that is open in the browser.

Its folder is locked only while a job runs. In between, a terminal may go on with the case; the browser then sees
that the log has grown, and takes the case up again from there.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from ...expert.cases.explaining import Step
from ...expert.cases.folder import new_case_path
from ...expert.cases.log import Entry
from ...expert.cases.stored_data import recorded_file
from ...expert.closing import close, report_page
from ...expert.consultation import Consultation
from ...expert.inference.questions import Answer, Question
from ...expert.knowledge.loading import load_plan
from ...expert.knowledge.plan import Plan
from ...expert.opening import resume
from ...expert.referring import start_referred
from ...expert.tables import Table
from ...models.errors import KonsilError
from ...models.progress import Progress
from ..precedents import EarlierCases
from .desk import Desk
from .drafts import Draft
from .evidence import Evidence, evidence_for
from .outline import StageLine, stage_lines
from .report_view import ReportView, view_of

Change = Callable[[Consultation], object]


class Sitting(Desk):
    def __init__(self, id_: str, path: Path | None, beside: Desk | None = None) -> None:
        super().__init__(id_, beside)
        self.path, self.title = path, ""
        self.stages: list[StageLine] = []
        self._progress: Progress = lambda text: None
        self.put_away()

    def put_away(self) -> None:
        self.consultation: Consultation | None = None
        self.result: ReportView | None = None
        self._has_run = False
        self.evidence: dict[str, Evidence] = {}  # by the key of its question

    def take(self, consultation: Consultation) -> None:
        self.put_away()
        self.consultation, self.title = consultation, consultation.plan.title
        self._earlier_cases, self.stages = EarlierCases(consultation), stage_lines(consultation)
        consultation.decisions.attended = True
        consultation.watch(self._on_entry, lambda text: self._progress(text))
        if consultation.folder:
            try:
                consultation.save()  # This also writes over an entry that a killed program left unended.
            finally:
                consultation.folder.release()

    @property
    def must_open(self) -> bool:
        folder = self.consultation and self.consultation.folder
        return not self._has_run or bool(folder and folder.is_behind)

    def open(self, progress: Progress) -> None:
        self._take_up()
        self.work(Consultation.proceed, progress)

    def _take_up(self) -> None:
        if self.consultation is None or (self.consultation.folder and self.consultation.folder.is_behind):
            assert self.path is not None
            self.put_away()
            self.take(resume(self.path))

    def work(self, change: Change, progress: Progress) -> None:
        """Makes the change, and then gets ready what the next page shows."""
        with self._holding(progress) as consultation:
            self._has_run, self.result, course = True, None, consultation.course
            try:
                change(consultation)
            finally:
                consultation.revisit(None)
                self.evidence = self.evidence if consultation.course is course else {}
                self.stages = stage_lines(consultation)
                if question := consultation.question:
                    self.evidence.pop(question.key, None)
                    self._gather(consultation, question)
            if consultation.question is None:
                self._finish(consultation, progress)

    def _finish(self, consultation: Consultation, progress: Progress) -> None:
        self.result = view_of(report_page(consultation, None), consultation.steps(), consultation.concluded)

    def seal(self, progress: Progress) -> Consultation:
        with self._holding(progress) as consultation:
            try:
                close(consultation)
            except BaseException:
                self.put_away()  # The log on the disk says how far it came.
                raise
        self.put_away()
        return consultation

    def gather_evidence(self, question: Question, progress: Progress) -> None:
        """For a question that was not asked. What it shows may need an action that has not run yet."""
        with self._holding(progress) as consultation:
            self._gather(consultation, question)

    def _gather(self, consultation: Consultation, question: Question) -> None:
        self.evidence[question.key] = evidence_for(consultation, question, self._earlier_cases)

    def steps(self, names: list[str], sample: str | None) -> list[Step]:
        assert self.consultation is not None
        return self.consultation.steps(sample)

    def give_data(self, table: Table, progress: Progress) -> None:
        """The work on the new table starts when the case is next shown."""
        self._take_up()
        with self._holding(progress) as consultation:
            consultation.give_data(table)
            _use_own_copy(consultation)
            self._has_run = False

    @contextmanager
    def _holding(self, progress: Progress) -> Iterator[Consultation]:
        consultation, self._progress = self.consultation, progress
        assert consultation is not None
        with ExitStack() as afterwards:
            afterwards.callback(setattr, self, "_progress", lambda text: None)
            if folder := consultation.folder:
                folder.acquire()
                afterwards.callback(folder.release)
                if folder.is_behind:
                    raise KonsilError("This case was just changed in another window. Please look again.")
            yield consultation

    def _on_entry(self, entry: Entry) -> None:
        if entry.kind == "stage" and self.job:
            self.job.title = "Stage {number} of {of}: {title}".format_map(entry.body)


class Reception(Sitting):
    """Opens the case for a draft. A plan that finds the right plan has no folder, so the draft keeps its answers."""

    def __init__(self, draft: Draft, adopt: Callable[[Consultation], str]) -> None:
        super().__init__(draft.id, None, draft)
        self.draft, self.title, self._adopt = draft, draft.state.title, adopt
        self._opened_for = draft.state

    @property
    def must_open(self) -> bool:
        return not self._has_run or self._opened_for is not self.draft.state

    def open(self, progress: Progress) -> None:
        draft, state = self.draft, self.draft.state
        assert draft.reference is not None
        self.put_away()
        self._opened_for = state
        if draft.must_read:
            draft.change(progress)
        if draft.fault:
            raise KonsilError(draft.fault)
        progress("Reading the plan")
        plan = load_plan(draft.reference)
        interview = partial(self._interview, progress)
        consultation = start_referred(plan, draft.table, state.answers, state.mode, _new_folder, 0, interview)
        if consultation.folder:
            _use_own_copy(consultation)
            draft.became = self._adopt(consultation)
            self.put_away()
            draft.discard()
        else:
            self.take(consultation)
            self._has_run = True

    def _interview(self, progress: Progress, consultation: Consultation) -> None:
        said = (Answer(**answer) for answer in self.draft.state.said.get(consultation.plan.name, ()))
        consultation.decisions.answers |= {answer.key: answer for answer in said}
        consultation.decisions.attended, consultation.setting.progress = True, progress
        consultation.proceed()

    def work(self, change: Change, progress: Progress) -> None:
        super().work(change, progress)
        assert self.consultation is not None
        decisions, name = self.consultation.decisions, self.consultation.plan.name
        said = [asdict(answer) for answer in decisions.answers.values()]
        self.draft.save(said=self.draft.state.said | {name: said}, mode=decisions.mode)
        self._opened_for = self.draft.state
        if self.consultation.status == "concluded":
            self.open(progress)

    def _finish(self, consultation: Consultation, progress: Progress) -> None:
        """There is no report: the next plan goes on at once."""


def _new_folder(plan: Plan, table: Table | None) -> Path:
    return new_case_path(plan.name, table.path.stem if table and table.path else "")


def _use_own_copy(consultation: Consultation) -> None:
    """The uploaded file goes with its draft, so the table must point to the copy in the case."""
    consultation.save()
    table, folder, entry = consultation.setting.data, consultation.folder, consultation.journal.last("data")
    if table and folder and entry:
        copy = recorded_file(folder.path, entry.body, None)
        consultation.setting.data = replace(table, path=copy.path, options=copy.options)
