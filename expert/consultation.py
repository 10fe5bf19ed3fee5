"""The one object that every interface drives: next question, answer, go back. It decides nothing itself."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any

from ..models.errors import KonsilError
from .addresses import prefix_of
from .cases.explaining import Explanation, Step, explain
from .cases.folder import CaseFolder
from .cases.journal import Journal
from .cases.log import Entry
from .cases.stored_data import data_entry
from .inference.accounts import account, logged
from .inference.course import Course, Status
from .inference.decisions import Decisions, Mode, Overruling
from .inference.inquiry import Inquiry
from .inference.questions import Answer, Needed, Question, same_answer
from .inference.samples import find_sample
from .inference.setting import Setting
from .inference.settled import Finding, Settled
from .inference.solver import Aside
from .knowledge.plan import Check, Concluded, Plan
from .knowledge.wording import worded
from .presets import can_be_overruled, check_overruling
from .tables import Table


class Consultation:
    """Make one with `opening.start` or `opening.resume`, call `proceed`, and end it with `closing.close`."""

    def __init__(
        self,
        plan: Plan,
        data: Table | None,
        decisions: Decisions,
        journal: Journal,
        folder: CaseFolder | None,
        today: date,
        seed: int,
        after: Setting | None = None,
    ) -> None:
        """`after` is the setting of a finished run, whose engines and results of actions this one uses again."""
        self.plan, self.decisions, self.journal, self.folder = plan, decisions, journal, folder
        self.setting = Setting(data, today, seed, decisions, journal.record)
        if after:  # Results are kept by their inputs, and the seed is not among those.
            memo = {call: list(results) for call, results in after.memo.items() if seed == after.seed}
            own = {"data": data, "today": today, "seed": seed, "decisions": decisions, "record": journal.record}
            self.setting = replace(after, **own, asked={}, memo=memo, kept={}, work_done={})
        self.course = Course(plan, self.setting)
        self._is_stale = False
        self._next: Question | None = None
        self._revisited: str | None = None
        if folder:
            journal.listeners.append(self._store)

    def watch(self, on_entry: Callable[[Entry], None], on_progress: Callable[[str], None]) -> None:
        self.journal.listeners.append(on_entry)
        self.setting.progress = on_progress

    @property
    def status(self) -> Status:
        return self.course.status

    @property
    def question(self) -> Question | None:
        """What to ask now. None once the plan has run to its end."""
        return self._next if self._revisited is None else self.answered(self._revisited)

    def answered(self, key: str) -> Question | None:
        """The question with that key, and as `earlier` the answer in force."""
        question, answer = self.setting.asked.get(key, (None, None))
        return question and replace(question, earlier=answer)

    @property
    def is_stale(self) -> bool:
        """Whether the work on the answers as they stand failed, or was stopped. `proceed` tries again."""
        return self._is_stale

    @property
    def is_revisiting(self) -> bool:
        return self._revisited is not None

    def inquiry_of(self, question: Question) -> Inquiry:
        prefix = prefix_of(question.name)
        return next((course for course in self.course.everything() if course.prefix == prefix), self.course).inquiry

    @property
    def answers(self) -> list[tuple[Question, Answer]]:
        """Those in force, in the order of asking."""
        return list(self.setting.asked.values())

    @property
    def concluded(self) -> list[str]:
        """The names of the conclusions, once there are any."""
        return list(self.plan.conclusions) if self.status == "concluded" else []

    @property
    def findings(self) -> list[Finding]:
        return [finding for course in self.course.everything() for finding in course.inquiry.findings]

    def proceed(self) -> Question | None:
        """Works on to the next question that needs a person. After a change, all is worked through again."""
        if self._is_stale:
            self.journal.begin_pass()
            self.setting.asked.clear()
            self.decisions.used.clear()
            self.course = Course(self.plan, self.setting)
        self._is_stale, self._next, self._revisited = True, None, None  # It stays stale if the work fails.
        try:
            self.course.advance()
        except Needed as needed:
            self._next = needed.question
        self._is_stale = False
        self.journal.withdraw_the_rest()
        self.save()
        return self._next

    def answer(self, raw: Any, reason: str | None = None) -> Question | None:
        """Raises `BadValue`, and changes nothing, if `raw` is not an answer to the current question."""
        question = self.question
        if question is None:
            raise KonsilError("There is no open question. Revisit an earlier one first.")
        earlier = question.earlier
        if earlier and not reason and self._revisited and same_answer(question.read(raw, "?"), earlier.value):
            reason = earlier.reason
        answer = Answer.to(question, question.read(raw, reason), "person", reason)
        self._is_stale |= self._revisited is not None and answer != self.decisions.answers.get(question.key)
        self.decisions.answers[question.key] = answer
        return self.proceed()

    def back(self) -> Question | None:
        """Reopens the answer before the current question. None if there is none. Later answers are kept."""
        key = self.key_before(self._revisited)
        return self.revisit(key) if key else None

    def key_before(self, key: str | None) -> str | None:
        """The last answer before that one, or before the open question. A person's own answers come first."""
        keys = list(self.setting.asked)
        before = keys[: keys.index(key)] if key else keys
        return next(reversed([key for key in before if self.setting.asked[key][1].by == "person"] or before), None)

    def revisit(self, key: str | None) -> Question | None:
        """Reopens the answer with that key; None leaves it as it is again."""
        if key is not None and key not in self.setting.asked:
            raise KonsilError(f'"{key}" has not been answered in this consultation.')
        self._revisited = key
        return self.question

    def set_mode(self, mode: Mode) -> Question | None:
        if mode != self.decisions.mode:
            self.decisions.mode, self._is_stale = mode, True
            self.journal.add("mode", {"mode": mode})
        return self.proceed()

    def give_data(self, table: Table) -> None:
        self.journal.add("data", data_entry(table, self.folder))
        self.setting.data, self._is_stale = table, True

    def open_to_overruling(self) -> list[tuple[str, Finding | Settled]]:
        """The blockers that stand, and the conclusions reached so far."""
        found: list[tuple[str, Finding | Settled]] = []
        for course in self.course.everything():
            rules = {course.prefix + n for n, v in course.plan.variables.items() if isinstance(v.origin, Check)}
            found += [(blocker.id, blocker) for blocker in course.blockers if blocker.rule in rules]
            for name, settled in course.inquiry.settled.items():
                is_conclusion = isinstance(settled.variable.origin, Concluded) or name in course.plan.conclusions
                is_faulty_column = "column" in settled.how and any(r.level == "caution" for r in settled.raised)
                if (is_conclusion or is_faulty_column) and can_be_overruled(settled.variable):
                    found.append((course.prefix + name, settled))
        return found

    @property
    def overrulings(self) -> list[Overruling]:
        """Those in force."""
        return [made for key, made in self.decisions.overrulings.items() if key in self.decisions.used]

    def overrule(self, name: str, reason: str, value: Any = None, sample: str | None = None) -> Question | None:
        rounds = {course.prefix: course.inquiry.round for course in self.course.everything()}
        overruling = Overruling(name, reason.strip(), value, sample, since=rounds.get(prefix_of(name), 1))
        check_overruling(self.plan, overruling)
        before, count = dict(self.decisions.overrulings), len(self.journal.entries)
        self.decisions.overrulings[overruling.key], self._is_stale = overruling, True
        try:
            return self.proceed()
        except KonsilError:
            self.decisions.overrulings = before
            new = [entry.body for entry in self.journal.entries[count:] if entry.kind == "overruling"]
            if any((body["name"], body.get("sample")) == (name, sample) for body in new):
                self.journal.add("lifted", {"overruling": overruling.key})
            self.proceed()
            raise

    def lift(self, key: str) -> Question | None:
        """Takes an overruling back."""
        del self.decisions.overrulings[key]
        self.journal.add("lifted", {"overruling": key})
        self._is_stale = True
        return self.proceed()

    def why(self, name: str, sample: str | None = None, depth: int = 30) -> Explanation:
        return explain(name, self.steps(sample), depth)

    def steps(self, sample: str | None = None) -> list[Step]:
        """The steps in force, from which any name can be explained."""
        steps = [(entry.kind, entry.body) for entry in self.journal.standing()]
        return steps if sample is None else self._for_sample(steps, sample)

    def _for_sample(self, steps: list[Step], sample: str) -> list[Step]:
        """Each value is told for that sample, also in a consulted plan. Other samples' overrulings are left out."""
        own: dict[tuple[str, int], dict[str, Any]] = {}
        others = set()
        for course, aside, row in self.sample_in_courses(sample):
            for name, settled in course.inquiry.settled.items():
                own[course.prefix + name, course.inquiry.round] = account(settled, course.prefix, row)[1]
            made = (entry for entry in course.inquiry.overruled if "sample" in entry)
            others |= {(e["name"], e["sample"]) for e in made if find_sample(aside, e["sample"]) != row}
        told = []
        for kind, body in steps:
            where = body["name"], body.get("round", 1)
            if (body["name"], body.get("sample")) not in others:
                told.append(
                    (kind, (own.get(where, body) if kind in ("value", "check") else body) | {"round": where[1]})
                )
        return told

    def sample_in_courses(self, sample: str) -> list[tuple[Course, Aside, int]]:
        """The sample's position in each plan that has it. One plan may know its name, and another only its row."""
        found, fault = {}, None
        asides = [(course, Aside(course.inquiry)) for course in self.course.everything()]
        named_first = sorted(asides, key=lambda pair: pair[0].plan.identifier is None)
        for course, aside in named_first:
            try:
                found[course] = course, aside, (row := find_sample(aside, sample))
                sample = f"row {table.rows[row]}" if (table := aside.solve(aside.table)) else sample
            except KonsilError as error:
                fault = fault or error
        if fault and not found:
            raise fault
        return list(found.values())

    def save(self) -> None:
        if self.folder:
            self.folder.flush()

    def _store(self, entry: Entry) -> None:
        assert self.folder is not None
        self.folder.append(entry)
        if entry.body.get("by") == "person" or entry.kind in ("mode", "data", "lifted"):
            self.folder.flush()  # What a person decided is on the disk before any long work starts.


def standing(target: Finding | Settled) -> str:
    """What Konsil says now of something that is open to overruling."""
    return target.text if isinstance(target, Finding) else worded(logged(target.value, target.variable.type))
