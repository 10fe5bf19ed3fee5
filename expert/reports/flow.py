"""The course of a plan: its stages, checkpoints, returns and hand-overs. As text, as Mermaid, and laid out for SVG."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Return:
    option: str
    to: int  # the position of a stage


@dataclass(frozen=True)
class Step:
    title: str
    when: str = ""
    checkpoint: str = ""  # its question
    returns: Sequence[Return] = ()
    consults: Sequence[str] = ()  # plans that work on a part of the case


@dataclass(frozen=True)
class Flow:
    steps: Sequence[Step]
    next_plans: Sequence[str] = ()  # one of them takes the case over

    def label(self, position: int) -> str:
        return f"{position + 1}. {self.steps[position].title}"

    def returns_by_stage(self, position: int) -> dict[int, str]:
        returns = self.steps[position].returns
        return {to: ", ".join(r.option for r in returns if r.to == to) for to in sorted({r.to for r in returns})[::-1]}


def as_text(flow: Flow, width: int) -> str:
    def wrapped(start: str, text: str) -> list[str]:
        return textwrap.wrap(text, max(width, 40), initial_indent=start, subsequent_indent="│".ljust(len(start)))

    lines = []
    for position, step in enumerate(flow.steps):
        lines += wrapped("● ", flow.label(position) + (f" (only if {step.when})" if step.when else ""))
        lines += [f"├─▶ consults {plan}" for plan in step.consults]
        lines += wrapped("◆   Checkpoint: ", step.checkpoint)
        lines += [f"├─↺ {text}: back to {flow.label(to)}" for to, text in flow.returns_by_stage(position).items()]
        lines += ["├─■ stop"] * bool(step.checkpoint) + ["│"]
    ends = [f"▶ hands over to {plan}" for plan in flow.next_plans] or ["▶ Result"]
    return "\n".join([*lines, *(f"├─{end}" for end in ends[:-1]), f"└─{ends[-1]}"])


def as_mermaid(flow: Flow) -> str:
    def quoted(text: str) -> str:
        return '"' + "".join(f"#{ord(sign)};" if sign in '"#<>&`' else sign for sign in text) + '"'

    lines, last = ["flowchart TD"], None
    for position, step in enumerate(flow.steps):
        stage, label = f"s{position + 1}", flow.label(position) + " (if needed)" * bool(step.when)
        lines.append(f"{f'{last} --> ' if last else ''}{stage}[{quoted(label)}]")
        lines += [f"{stage} -. consults .- {stage}p{n}[[{quoted(plan)}]]" for n, plan in enumerate(step.consults)]
        last = f"c{position + 1}" if step.checkpoint else stage
        if step.checkpoint:
            lines += [f"{stage} --> {last}{{{{{quoted(step.checkpoint)}}}}}", f"{last} --> {last}x([stop])"]
        lines += [f"{last} -.->|{quoted(text)}| s{to + 1}" for to, text in flow.returns_by_stage(position).items()]
    lines += [f"{last} --> n{n}[[{quoted(plan)}]]" for n, plan in enumerate(flow.next_plans)]
    return "\n    ".join(lines if flow.next_plans else [*lines, f"{last} --> result([Result])"])


@dataclass(frozen=True)
class Box:
    kind: str  # stage, checkpoint, stop, plan or result
    lines: Sequence[str]
    x: float
    y: float
    width: float

    @property
    def height(self) -> float:
        return _LINE * len(self.lines) + 18

    @property
    def middle(self) -> float:
        return self.y + self.height / 2


@dataclass(frozen=True)
class Arrow:
    kind: str  # onward or back
    points: Sequence[tuple[float, float]]
    label: str = ""


@dataclass
class Drawing:
    boxes: list[Box] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    width: float = 0
    height: float = 0


_LINE, _GAP, _LANE, _LETTER = 18, 26, 16, 7.4
_LEFT, _WIDTH, _SIDE = 190, 380, 150  # of the main column, and of the boxes beside it


def laid_out(flow: Flow) -> Drawing:
    """Stages run down the middle. Stops and other plans stand to the left, and each return has a lane to the right."""
    drawing, stages, right = Drawing(), [], _LEFT + _WIDTH
    labels = [text for position in range(len(flow.steps)) for text in flow.returns_by_stage(position).values()]
    lane = right + 20 + _LETTER * max(map(len, labels), default=0)
    column: list[Box] = []

    def add(kind: str, *texts: str, least_lines: int = 1) -> Box:
        lines = [line for text in texts for line in textwrap.wrap(text, int(_WIDTH / _LETTER) - 4)]
        box = Box(kind, lines + [""] * (least_lines - len(lines)), _LEFT, drawing.height + 2, _WIDTH)
        if column:
            middle = _LEFT + _WIDTH / 2
            drawing.arrows.append(Arrow("onward", [(middle, column[-1].y + column[-1].height), (middle, box.y)]))
        column.append(box)
        drawing.height = box.y + box.height + _GAP
        return box

    def beside(box: Box, kind: str, texts: Sequence[str], width: float) -> None:
        lines = [line for text in texts for line in textwrap.wrap(text, int(_SIDE / _LETTER))]
        side = Box(kind, lines, _LEFT - 36 - width, box.middle - (_LINE * len(lines) + 18) / 2, width)
        drawing.boxes.append(side)
        drawing.arrows.append(Arrow("onward", [(_LEFT, box.middle), (side.x + width, box.middle)]))

    for position, step in enumerate(flow.steps):
        texts = flow.label(position), f"only if {step.when}" * bool(step.when)
        stages.append(stage := add("stage", *texts, least_lines=len(step.consults)))
        if step.consults:
            beside(stage, "plan", step.consults, _SIDE)
        if step.checkpoint:
            returns = flow.returns_by_stage(position)
            checkpoint = add("checkpoint", step.checkpoint, least_lines=len(returns))
            beside(checkpoint, "stop", ["Stop"], 70)
            for number, (to, text) in enumerate(returns.items()):
                start, end = checkpoint.middle + _LINE * (number - (len(returns) - 1) / 2), stages[to].middle
                drawing.arrows.append(Arrow("back", [(right, start), (lane, start), (lane, end), (right, end)], text))
                lane += _LANE
    add("plan", "Hands over to one of:", *flow.next_plans) if flow.next_plans else add("result", "Result")
    drawing.boxes += column
    drawing.width, drawing.height = lane, drawing.height - _GAP + 2
    return drawing
