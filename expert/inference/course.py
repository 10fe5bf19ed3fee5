"""Walks through a plan's stages, checkpoints and rounds."""

import hashlib
from collections.abc import Callable, Generator, Mapping
from typing import Any, Literal, TypeVar

from ..knowledge.plan import BLOCKED, Checkpoint, Option, Plan, Stage
from ..knowledge.scope import Scope
from ..knowledge.stages import checkpoint_if_blocked
from ..knowledge.types import BOOLEAN, DATA
from ..knowledge.values import Value, plain, plain_or_each, wrap
from .accounts import tidy
from .asking import prompted
from .batch import row_goals
from .inquiry import Inquiry
from .questions import Needed, Question
from .setting import Setting
from .settled import Finding

T = TypeVar("T")
Status = Literal["concluded", "stopped", "waiting"]
Steps = Generator[Needed, None, T]


class Course:
    def __init__(
        self, plan: Plan, setting: Setting, prefix: str = "", inputs: Mapping[str, Value] | None = None
    ) -> None:
        self.plan, self.setting, self.prefix = plan, setting, prefix
        self.status: Status = "waiting"
        self.stopped_because = ""
        self.stages_done: list[str] = []  # in this round
        self.inquiry = Inquiry(plan, setting, prefix, None)
        self._fixed = {name: (value, "the plan that handed over") for name, value in (inputs or {}).items()}
        self._passed: dict[tuple[str, str], dict[str, Any]] = {}  # blockers overruled at a checkpoint
        self._decided_by = ""
        self._steps = self._rounds()

    def advance(self) -> None:
        """Goes on to the end, or raises `Needed`. Call it again once the question has an answer."""
        if needed := next(self._steps, None):
            raise Needed(needed.question)

    @property
    def blockers(self) -> list[Finding]:
        """In a batch, a blocker marks its own rows, and the others go on."""
        return [f for f in self.inquiry.findings if f.blocks and not (f.by_sample and self.inquiry.is_batch)]

    def everything(self) -> list["Course"]:
        """This course, and those that it has handed over to."""
        return [self, *(course for inner in self.inquiry.consulted.values() for course in inner.everything())]

    def conclusions(self) -> dict[str, Any]:
        """Plain values; a list with one for each sample where they differ by sample."""
        names = self.plan.conclusions if self.status == "concluded" else ()
        return {name: plain_or_each(self.inquiry.fact(name).value, self.plan.variables[name].type) for name in names}

    def _do(self, work: Callable[[], T]) -> Steps[T]:
        while True:
            try:
                return self.inquiry.solve(work)
            except Needed as needed:
                yield needed

    def _reach(self, goals: tuple[str, ...]) -> Steps[None]:
        for goal in row_goals(self.plan, goals) if self.inquiry.is_batch else goals:
            yield from self._do(lambda goal=goal: self.inquiry.fact(goal))

    def _rounds(self) -> Steps[None]:
        first = 0
        while True:
            for name, (value, by) in self._fixed.items():
                self.inquiry.fix(name, value, by)
            checkpoint, option = yield from self._round(first)
            if option.return_to is None:
                self.status = "stopped" if option.stop else "concluded"
                return
            scope = self._checkpoint_scope()
            for name, expression in option.inputs.items():
                value = yield from self._do(lambda expression=expression, scope=scope: expression.run(scope))
                self._fixed[name] = (value, f"the checkpoint {checkpoint.id}")
            self.inquiry = Inquiry(self.plan, self.setting, self.prefix, self.inquiry)
            self.inquiry.insisted = option.ask_again if self._decided_by == "person" else ()
            for name in option.ask_again:
                self.inquiry.since[name] = self.inquiry.round
                self._fixed.pop(name, None)
            first = [stage.id for stage in self.plan.stages].index(option.return_to)

    def _round(self, first: int) -> Steps[tuple[Checkpoint, Option]]:
        """Stages before `first` are worked out again, so that nothing is stale, but are not decided again."""
        self.stages_done = []
        for position, stage in enumerate(self.plan.stages):
            if (when := stage.when) and (yield from self._do(lambda when=when: when.run(Scope(self.inquiry)))).no:
                continue
            yield from self._begin(stage, position, repeated=position < first)
            yield from self._reach(stage.goals)
            self.stages_done.append(stage.id)
            option = yield from self._decide(stage.checkpoint, passed_before=position < first)
            if option and (option.stop or option.return_to):
                return stage.checkpoint, option
        yield from self._reach(self.plan.last_goals)
        end = checkpoint_if_blocked("end_checkpoint")
        return end, (yield from self._decide(end, passed_before=False)) or end.options["go_on"]

    def _begin(self, stage: Stage, position: int, repeated: bool) -> Steps[None]:
        self.inquiry.stage = stage.id
        body = {
            "name": self.prefix + stage.id,
            "title": stage.title,
            "number": position + 1,
            "of": len(self.plan.stages),
        }
        body |= ({"about": stage.about} if stage.about else {}) | ({"repeated": True} if repeated else {})
        self.inquiry.record("stage", body)
        while stage.needs_data and plain(self.inquiry.settle("data").value, DATA) is None:
            help_ = "Konsil reads CSV, Excel, ODS and Parquet. If you have no data yet, come back to this case later."
            yield Needed(Question("data", "Which file holds the data?", DATA, help=help_, stage=stage.id))

    def _checkpoint_scope(self) -> Scope:
        return Scope(self.inquiry, {BLOCKED: wrap(bool(self.blockers), BOOLEAN)})

    def _decide(self, checkpoint: Checkpoint, passed_before: bool) -> Steps[Option | None]:
        self._pass_blockers()
        if (passed_before or checkpoint.only_if_blocked or self.inquiry.is_batch) and not self.blockers:
            return None
        answer = yield from self._do(lambda: self.inquiry.answer(self._question(checkpoint)))
        self.inquiry.since[checkpoint.id] = self.inquiry.round + 1
        option, self._decided_by = checkpoint.options[answer.value], answer.by
        if option.stop:
            chosen = "The expert chose to stop." if answer.by in ("person", "given") else "The plan advised to stop."
            if self.inquiry.round >= self.plan.max_rounds and not self.blockers:
                chosen += f" It allows at most {self.plan.max_rounds} rounds."
            self.stopped_because = " ".join(finding.text for finding in self.blockers) or chosen
        elif option.return_to is None:
            for finding in self.blockers:
                entry = {"name": finding.rule, "item": finding.item, "was": finding.text, "at": checkpoint.id}
                self._passed[finding.id, finding.text] = tidy(entry | {"by": answer.by, "reason": answer.reason})
            self._pass_blockers()
        return option

    def _pass_blockers(self) -> None:
        for finding in self.blockers:
            if entry := self._passed.get((finding.id, finding.text)):
                finding.overruled = entry["reason"]
                self.inquiry.record_overruling(entry)

    def _question(self, checkpoint: Checkpoint) -> Question:
        scope, may_return = self._checkpoint_scope(), self.inquiry.round < self.plan.max_rounds
        parts = prompted(checkpoint.prompt, scope, checkpoint.type)(0)
        offered = {
            label: option
            for label, option in checkpoint.options.items()
            if (may_return or not option.return_to) and (option.when is None or option.when.run(scope).yes)
        }
        texts = {label: option.text.text(scope) for label, option in offered.items()}
        going_on = [label for label, option in offered.items() if not (option.stop or option.return_to)]
        stop = next(label for label, option in offered.items() if option.stop)
        blockers = self.blockers
        if checkpoint.prompt.recommend is None:
            parts["recommended"] = (going_on or [stop])[0]
        if parts["recommended"] not in offered or (blockers and parts["recommended"] in going_on):
            parts["recommended"] = stop
        parts["essential"] |= bool(blockers)
        parts["uses"] += tuple(finding.rule.removeprefix(self.prefix) for finding in blockers)
        parts.setdefault(
            "because", f"A blocker stands. {blockers[0].text}" if blockers else "Nothing stands in the way."
        )
        situation = "\n".join(
            f.text for f in self.inquiry.findings if f.level in ("caution", "blocker") and not f.overruled
        )
        return Question(
            name=self.prefix + checkpoint.id,
            options=texts,
            is_checkpoint=True,
            overrules=tuple(going_on) if blockers else (),
            situation=hashlib.sha256(situation.encode()).hexdigest()[:12] if situation else "",
            source=checkpoint.source,
            **parts,
        )
