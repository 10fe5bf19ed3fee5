"""The plots beside a question. Each is a request of its own, so the question need not wait until it is drawn."""

import secrets
import threading
from collections import OrderedDict

from ...expert.reports.blocks import Plot

_KEPT = 200


class Pictures:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._plots: OrderedDict[str, Plot] = OrderedDict()
        self._drawn: dict[str, str] = {}

    def name_for(self, plot: Plot) -> str:
        with self._lock:
            name = next((name for name, known in self._plots.items() if known is plot), None) or secrets.token_hex(8)
            self._plots[name] = plot
            self._plots.move_to_end(name)
            if len(self._plots) > _KEPT:
                self._drawn.pop(self._plots.popitem(last=False)[0], None)
        return name

    def svg(self, name: str) -> str | None:
        from ...expert.reports.plots import as_svg

        if name not in self._drawn and (plot := self._plots.get(name)):
            self._drawn[name] = as_svg(plot)
        return self._drawn.get(name)
