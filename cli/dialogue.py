"""The consultation in a terminal. It shows, listens and passes on; the consultation decides."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..expert.addresses import prefix_of
from ..expert.auditing.why_not import why_not
from ..expert.consultation import Consultation, standing
from ..expert.inference.questions import Question, ReasonNeeded
from ..expert.inference.settled import Settled
from ..expert.inference.solver import Aside
from ..expert.knowledge.literals import BadValue, range_text
from ..expert.knowledge.values import row_count
from ..expert.knowledge.wording import counted, worded
from ..expert.reports.blocks import blocks_of
from ..expert.reports.contents import advice_of, headline, summary_of
from ..expert.tables import read_table
from ..models.errors import KonsilError
from .choosing import MODES, WHO_IN_SHORT, chosen, if_not_known, is_numbered, options_of, recommended_options, why_asked
from .precedents import INTRODUCTION, EarlierCases
from .preparing import prepared_by_person
from .screen import Screen
from .why_not import tell_why_not

_COMMANDS = {
    "help": "Explain this question. A question mark does the same.",
    "why": 'Say why this is asked. "why NAME" explains a conclusion, and so does "why NAME not VALUE".',
    "unknown": "I don't know.",
    "auto": "Take Konsil's recommendations from here on.",
    "back": "Go back one question. Later answers are kept.",
    "review": "See all the answers, and change one.",
    "overrule": "Set a conclusion or a blocker aside, with a reason.",
    "prepare": "Keep some rows, leave out or correct a sample, or add a column.",
    "full": "Change from the quick pass to the full interview.",
    "quit": "Save and leave. You can go on later.",
}
_SPELLINGS = {"?": "help", "i don't know": "unknown", "i dont know": "unknown", "don't know": "unknown", "exit": "quit"}
_OPTIONS_SHOWN = 60


class _Leave(Exception):
    pass


class Dialogue:
    def __init__(self, consultation: Consultation, screen: Screen, reading: dict[str, Any]) -> None:
        self.consultation, self.screen, self._reading = consultation, screen, reading
        self._failed = False  # the answers as they stand lead to an error
        self._earlier_cases = EarlierCases(consultation)
        consultation.decisions.attended = True
        with suppress(ImportError):
            import readline  # noqa: F401  (gives input() its arrow keys; Windows has them without it)

    def run(self, ask_for_mode: bool) -> bool:
        """Whether the person went on to the end. If not, the case stays open."""
        try:
            if ask_for_mode:
                self._choose_mode()
            self._work(self.consultation.proceed)
            revises = self.consultation.journal.entries[0].body.get("revises")
            if revises and "changed" not in revises and not self.consultation.journal.last("resumed"):
                self._review()
            while (question := self.consultation.question) or not self._accepts_result():
                if question:
                    self._ask(question)
        except _Leave:
            return False
        return True

    def _read(self, prompt: str = "> ") -> str:
        try:
            if self.screen.console.stderr:  # input() would write its prompt to standard output.
                self.screen.console.print(prompt, end="")
                prompt = ""
            return input(prompt).strip()
        except (EOFError, KeyboardInterrupt):
            self.screen.say()
            raise _Leave from None

    def _work(self, step: Callable[[], object]) -> None:
        """If the answers lead to an error, the last one is opened again."""
        try:
            with self.screen.working():
                step()
            self._failed = False
        except BadValue:
            raise
        except KonsilError as error:
            self._failed = True
            if self.consultation.back() is None:
                raise
            self.screen.labelled("Problem", str(error), "bold red")
            self.screen.say('Please change an answer. Here is the last one; "review" shows them all.')

    def _pick(self, lines: Sequence[tuple[str, ...]], prompt: str) -> int | None:
        self.screen.columns([(str(number), *line) for number, line in enumerate(lines, 1)], ("bold", "", "", "dim"))
        while typed := self._read(f"{prompt} > "):
            if typed.casefold() == "quit":
                raise _Leave
            if typed.isdecimal() and 1 <= int(typed) <= len(lines):
                return int(typed) - 1
            self.screen.say(f"Type a number from 1 to {len(lines)}, or just press Enter.", "red")
        return None

    def _choose_mode(self) -> None:
        self.screen.say("\nHow would you like to work?", "bold")
        if self._pick([(*MODES["quick"], "recommended"), (*MODES["full"], "")], "Number, or Enter for 1") != 1:
            self._work(lambda: self.consultation.set_mode("quick"))

    def _ask(self, question: Question) -> None:
        earlier = question.earlier
        keeps = earlier is not None and not question.problem and self.consultation.is_revisiting
        default = earlier.value if earlier and keeps else question.recommended
        has_default = keeps or question.has_recommendation
        self._show(question, default if has_default else ..., keeps)
        while self.consultation.question == question:
            typed = self._read()
            try:
                if typed not in options_of(question) and (handled := self._command(typed, question)) is not None:
                    if handled:
                        return
                elif typed or has_default:
                    self._give(question, chosen(typed, question, default) if typed else default)
                    return
                else:
                    self.screen.say('This question has no recommended answer. Type one, or type "help".', "red")
            except BadValue as error:
                self.screen.say(error, "red")

    def _give(self, question: Question, raw: Any, reason: str | None = None) -> None:
        if question.type.kind == "data":
            try:
                table = read_table(Path(str(raw).strip("'\"")).expanduser(), **self._reading)
            except KonsilError as error:
                raise BadValue(str(error)) from None
            self.consultation.give_data(table)
            return self._work(self.consultation.proceed)
        try:
            return self._work(lambda: self.consultation.answer(raw, reason))
        except ReasonNeeded as needed:
            self.screen.say(f"{needed} It goes into the record.")
            if not (reason := self._read("Your reason > ")):
                raise BadValue("No reason was given, so nothing has changed. Please answer again.") from None
            return self._give(question, raw, reason)

    def _show(self, question: Question, default: Any, keeps: bool) -> None:
        screen, options = self.screen, options_of(question)
        screen.enter_stage(prefix_of(question.name) + question.stage, question.round)
        if question.show and not self._failed:
            screen.blocks(blocks_of(Aside(self.consultation.inquiry_of(question)), question.show))
        screen.say()
        screen.say(("Checkpoint. " if question.is_checkpoint else "") + question.text, "bold")
        for text in filter(None, (question.problem, question.remark)):
            screen.say(text, "yellow", 2)
        advised, rows = recommended_options(question), []
        for number, (name, meaning) in enumerate(list(options.items())[:_OPTIONS_SHOWN], 1):
            label = meaning if question.is_checkpoint else worded(name, question.type)
            mark = "recommended" if name in advised else ""
            rows.append(
                (str(number) * is_numbered(list(options)), label, "" if question.is_checkpoint else meaning, mark)
            )
        if rows:
            screen.columns(rows, ("bold", "", "dim", "green"))
        hints = [f"There are {len(options) - _OPTIONS_SHOWN} more; type a name."] * (len(options) > _OPTIONS_SHOWN)
        if question.type.kind == "list" and options:
            hints.append('Type numbers like "1, 3-5", or "all", "none", or "without 2".')
        elif question.type.kind == "number":
            hints.append("Type a number" + (f", in {question.unit}." if question.unit else "."))
        if question.earlier and not keeps:
            hints.append(f"Your earlier answer was: {question.worded(question.earlier.value)}.")
        if hints:
            screen.say(" ".join(hints), "dim", 2)
        if question.has_recommendation and question.because:
            screen.say(question.because, "green", 2)
        if precedents := self._earlier_cases.at(question):
            screen.say(INTRODUCTION, "magenta", 2)
        for decision, reasons in precedents:
            screen.say(decision, "magenta", 4)
            for reason in reasons:
                screen.say(reason, "dim", 6)
        if default is not ...:
            screen.say(f"Press Enter {'to keep' if keeps else 'for'}: {question.worded(default)}", "", 2)
        screen.say("help · why · unknown · auto · back · review · overrule · prepare · quit", "dim", 2)

    def _command(self, typed: str, question: Question | None) -> bool | None:
        """None if `typed` is no command; otherwise, whether the screen must be drawn anew."""
        text = typed.removeprefix("/")
        word, _, name = text.partition(" ")
        word = _SPELLINGS.get(text.casefold(), text.casefold() if word.casefold() != "why" else "why")
        if word not in _COMMANDS or (word == "why" and " " in name.partition(" not ")[0]):
            return None
        consultation = self.consultation
        match word:
            case "quit":
                raise _Leave
            case "help":
                self._help(question)
            case "why":
                self._why(name, question)
            case "unknown" if question and question.has_recommendation:
                if question.skip_text is None:
                    self.screen.say(f"Then Konsil takes its recommendation: {question.worded(question.recommended)}")
                self._give(question, *if_not_known(question))
                return True
            case "unknown":
                self.screen.say('Konsil cannot guess this one. Type "help", or "quit" to come back later.', "red")
            case "auto" | "full":
                self._work(lambda: consultation.set_mode("defaults" if word == "auto" else "full"))
                return True
            case "prepare" if table := consultation.setting.data:
                if (changed := prepared_by_person(table, self.screen, self._read)).options.steps != table.options.steps:
                    consultation.give_data(changed)
                    self._work(consultation.proceed)
                return True
            case "prepare":
                self.screen.say("There is no table to prepare yet.", "red")
            case "back":
                if consultation.back():
                    return True
                self.screen.say("There is no earlier answer.", "red")
            case _:
                self._review() if word == "review" else self._overrule()
                return True
        return False

    def _help(self, question: Question | None) -> None:
        if question:
            limits = question.limits and f"A value {range_text(question.limits)} is taken for a slip."
            by_column = question.columns and 'If it differs by sample, type "column:" and the name of its column.'
            for text in filter(None, (question.help, limits, by_column if question.type.kind != "text" else None)):
                self.screen.say(text, "cyan", 2)
        self.screen.say("\nAt any question you can type:", "", 2)
        self.screen.columns(_COMMANDS.items(), ("bold", "dim"))

    def _why(self, name: str, question: Question | None) -> None:
        if question and not name:
            for text in why_asked(question):
                self.screen.say(text, "cyan", 2)
            return
        if not name:
            self.screen.say(f'Type "why" and one of these: {", ".join(self.consultation.plan.conclusions)}.', "cyan", 2)
            return
        name, _, wanted = name.partition(" not ")
        try:
            if wanted:
                tell_why_not(self.screen, why_not(self.consultation, name, wanted)[0])
            else:
                self.screen.verbatim(self.consultation.why(name, depth=2).text(self.screen.width))
        except KonsilError as error:
            self.screen.say(error, "red")

    def _review(self) -> None:
        answers = self.consultation.answers
        if not answers:
            return self.screen.say("There are no answers yet.", "red")
        self.screen.rule("The answers so far")
        lines = [
            (q.text + f" (round {q.round})" * (q.round > 1), q.worded(a.value), WHO_IN_SHORT[a.by]) for q, a in answers
        ]
        if (picked := self._pick(lines, "Number of the answer to change, or Enter to go on")) is not None:
            self.consultation.revisit(answers[picked][1].key)
        return None

    def _overrule(self) -> None:
        consultation = self.consultation
        targets = consultation.open_to_overruling()
        made = [overruling.key for overruling in consultation.overrulings]
        if not (targets or made):
            return self.screen.say("Konsil has concluded nothing yet that you could overrule.", "red")
        self.screen.rule("What would you like to overrule?")
        lines = [(name, standing(target)) for name, target in targets] + [
            (key, "Take my overruling back") for key in made
        ]
        if (picked := self._pick(lines, "Number, or Enter to go on")) is None:
            return None
        if picked >= len(targets):
            return self._work(lambda: consultation.lift(made[picked - len(targets)]))
        (name, target), value, sample = targets[picked], None, None
        if isinstance(target, Settled):
            if row_count(target.value) is not None:
                sample = self._read("Which sample? Type its name, or a row like 'row 14' > ")
            value = self._read(f"What should it be ({target.variable.type})? > ")
        try:
            reason = self._read("Your reason > ")
            with self.screen.working():
                consultation.overrule(name, reason, value, sample)
        except KonsilError as error:
            self.screen.say(f"{error} Nothing has changed.", "red")
        return None

    def _accepts_result(self) -> bool:
        consultation, screen = self.consultation, self.screen
        if self._failed:
            self._work(consultation.proceed)
            return False
        assumed = sum(answer.by == "assumed" for _, answer in consultation.answers)
        show_result(consultation, screen, "Provisional result" if assumed else "Result")
        if assumed:
            screen.say(f"\nKonsil assumed the answers to {counted(assumed, 'question')}.")
            screen.say('Type "review" to change one, or "full" to be asked about each.')
        screen.say("\nPress Enter to close the case and write the report.", "bold")
        screen.say("why · back · review · overrule · quit", "dim", 2)
        while typed := self._read():
            handled = self._command(typed, None)
            if handled:
                return False
            if handled is None:
                screen.say('Press Enter to finish, or type "help".', "red")
        return True


def show_result(consultation: Consultation, screen: Screen, title: str = "Result") -> None:
    screen.rule(title if consultation.status == "concluded" else "Stopped")
    screen.say(headline(consultation), "bold")
    for advice in advice_of(consultation):
        screen.say(f"What to try next: {advice}")
    screen.blocks(summary_of(consultation.course))
