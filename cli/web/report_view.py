"""A case's own report, set into a page of the server, with the reasons behind its conclusions."""

from contextlib import suppress
from dataclasses import dataclass

import nh3
from markupsafe import Markup

from ...expert.cases.explaining import Explanation, Step, explain
from ...expert.knowledge.wording import UNKNOWN
from ...models.errors import KonsilError

# A case may come from a stranger, so its report keeps only what Konsil's own reports are made of.
_HTML = "a b br code details div h1 h2 h3 header i li p q section span strong summary table tbody td th thead tr ul"
_SVG = "circle clipPath defs g image line path polygon polyline rect svg text tspan use"
_ATTRIBUTES = (
    "aria-hidden aria-label class colspan href id open role scope style tabindex "
    "clip-path cx cy d dx dy fill fill-opacity font-size font-weight height opacity points preserveAspectRatio r rx "
    "stroke stroke-dasharray stroke-linecap stroke-linejoin stroke-opacity stroke-width text-anchor transform viewBox "
    "width x x1 x2 y y1 y2"
)
_STYLES = (
    "fill fill-opacity font font-family font-size font-style font-weight left opacity stroke stroke-dasharray "
    "stroke-dashoffset stroke-linecap stroke-linejoin stroke-opacity stroke-width text-anchor white-space width"
)
_CLEANER = nh3.Cleaner(
    tags={*_HTML.split(), *_SVG.split()},
    clean_content_tags={"script", "style", "title"},
    attributes={"*": set(_ATTRIBUTES.split())},
    filter_style_properties=set(_STYLES.split()),
    url_schemes={"data"},
    url_relative=lambda url: url if url.startswith("#") else None,
    link_rel=None,
)


@dataclass(frozen=True)
class Reasons:
    known: list[Explanation]
    unknown: list[Explanation]


@dataclass(frozen=True)
class ReportView:
    top: Markup  # the title and the conclusion
    rest: Markup
    reasons: Reasons


def view_of(page: bytes, steps: list[Step], conclusions: list[str]) -> ReportView:
    top, end, rest = page.decode(errors="replace").partition("</section>")
    return ReportView(Markup(_CLEANER.clean(top + end)), Markup(_CLEANER.clean(rest)), reasons_in(steps, conclusions))


def reasons_in(steps: list[Step], conclusions: list[str]) -> Reasons:
    """A case that stopped has no conclusions. Its last checkpoint says why."""
    names, found = conclusions or [body["name"] for kind, body in steps if kind == "checkpoint"][-1:], []
    for name in names:
        with suppress(KonsilError):  # An export may withhold it.
            found.append(explain(name, steps, depth=1))
    return Reasons([e for e in found if e.value != UNKNOWN], [e for e in found if e.value == UNKNOWN])
