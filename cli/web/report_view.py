"""A case's own report, set into a page of the server, with the reasons behind its conclusions."""

import re
from contextlib import suppress
from dataclasses import dataclass

import nh3
from markupsafe import Markup

from ...expert.cases.explaining import SUMMED_UP, Explanation, Step, explain
from ...expert.cases.pages import summary_and_rest
from ...expert.knowledge.wording import UNKNOWN
from ...models.errors import KonsilError

# A case may come from a stranger, so its report keeps only what Konsil's own reports are made of.
_HTML = "a b br code details div h1 h2 h3 header i li p q section span strong summary table tbody td th thead tr ul"
_SVG = "circle clipPath defs g image line path pattern polygon polyline rect svg text tspan use"
_ATTRIBUTES = (
    "aria-hidden aria-label class colspan href id open role scope style tabindex "
    "clip-path cx cy d dx dy fill fill-opacity font-family font-size font-style font-weight height opacity "
    "patternUnits points preserveAspectRatio r rx stroke stroke-dasharray stroke-dashoffset stroke-linecap "
    "stroke-linejoin stroke-opacity stroke-width text-anchor transform viewBox width x x1 x2 y y1 y2"
)
_CLEANER = nh3.Cleaner(
    tags={*_HTML.split(), *_SVG.split()},
    clean_content_tags={"script", "style", "title"},
    attributes={"*": set(_ATTRIBUTES.split())},
    filter_style_properties={"left", "width"},
    url_schemes={"data"},
    url_relative=lambda url: url if url.startswith("#") else None,
    link_rel=None,
)
_TO_REASONS = '<p class="to-reasons"><a href="#reasons">Why? See the rules, values and sources ↓</a></p>'


@dataclass(frozen=True)
class Reasons:
    known: list[Explanation]
    unknown: list[Explanation]


@dataclass(frozen=True)
class ReportView:
    top: Markup  # the conclusion and the summary
    rest: Markup
    reasons: Reasons


def view_of(page: bytes, steps: list[Step], conclusions: list[str]) -> ReportView:
    top, rest = (_CLEANER.clean(part.decode(errors="replace")) for part in summary_and_rest(page))
    reasons = reasons_in(steps, conclusions)
    top = top.replace("</section>", _TO_REASONS * bool(reasons.known or reasons.unknown) + "</section>", 1)
    return ReportView(Markup(top), Markup(rest), reasons)


def reasons_in(steps: list[Step], conclusions: list[str]) -> Reasons:
    """A case that stopped has no conclusions. Its last checkpoint says why."""
    found = Reasons([], [])
    for name in conclusions or [body["name"] for kind, body in steps if kind == "checkpoint"][-1:]:
        with suppress(KonsilError):  # An export may withhold it.
            node = explain(name, steps, depth=1)
            is_unknown = re.fullmatch(rf"([\d,]+ )?{UNKNOWN}", in_short(node.value))
            (found.unknown if is_unknown else found.known).append(node)
    return found


def in_short(value: str) -> str:
    """A count of each label needs no total before it."""
    summed = SUMMED_UP.match(value)
    return value[summed.end() :].replace("_", " ") if summed else value
