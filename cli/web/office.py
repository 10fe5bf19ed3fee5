"""All that one launch of the server knows: the plans on offer, the drafts and the cases, each by an id."""

import secrets
import shutil
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TypeVar, cast

from ...expert.cases.folder import CASES, writing_to
from ...expert.cases.listing import Filter, list_cases
from ...expert.consultation import Consultation
from ...expert.knowledge.library import find_plan
from ...expert.knowledge.loading import load_plan
from ...models.errors import KonsilError
from .catalogue import Offer, id_of, offers
from .closed import Closed
from .desk import Desk, Job
from .drafts import STATE, Draft, State
from .pictures import Pictures
from .register import Register
from .sittings import Reception, Sitting

D = TypeVar("D", bound=Desk)
CASES_ON_A_PAGE = 20
_IN_MEMORY = 24  # desks; the others are read from the disk again when they are next used
_IDLE_IN_MEMORY, _IDLE_SECONDS = 4, 1800
_LEFT_BEHIND_SECONDS = 7 * 24 * 3600


class Office:
    def __init__(self, plans: list[Path], folders: list[Path]) -> None:
        for plan in plans:
            find_plan(plan.absolute())
        for folder in folders:
            list_cases(folder, Filter())
        self.register, self.pictures, self._plans = Register([CASES, *folders]), Pictures(), plans
        self._private = CASES / f".browser-{id_of(Path.home())}"  # Several people may share the folder of cases.
        self._drafts = self._private / "drafts"
        self.scratch = self._private / f"launch-{secrets.token_hex(8)}"
        with writing_to(CASES):
            CASES.mkdir(exist_ok=True)
            self._private.mkdir(0o700, exist_ok=True)
            self._private.chmod(0o700)
            for old in self._private.glob("launch-*"):  # of a server that was killed
                if time.time() - old.stat().st_mtime > _LEFT_BEHIND_SECONDS:
                    shutil.rmtree(old, ignore_errors=True)
            self._drafts.mkdir(exist_ok=True)
            self.scratch.mkdir(0o700)
        self._desks: dict[tuple[type, str], Desk] = {}

    def close(self) -> None:
        jobs = [desk.job for desk in list(self._desks.values()) if desk.job]
        for job in jobs:
            job.is_cancelled = True
        last_moment = time.monotonic() + 3
        for job in jobs:
            job.done.wait(max(last_moment - time.monotonic(), 0))
        for draft in self.drafts():
            if draft.is_untouched:
                draft.discard()
        shutil.rmtree(self.scratch, ignore_errors=True)
        for folder in (self._drafts, self._private, CASES):
            with suppress(OSError):  # It is not empty.
                folder.rmdir()

    def warm_up(self) -> None:
        """Does, while the person reads the first page, what the next pages would have to wait for."""
        cases = self.register.all().cases
        for offer in self.offers().values():
            with suppress(KonsilError):
                load_plan(offer.reference)
        import_module("....expert.reports.plots", __name__)
        for id_ in list(cases)[:CASES_ON_A_PAGE]:
            self.closed(id_).check()

    def offers(self) -> dict[str, Offer]:
        return offers(self._plans)

    def adopt(self, consultation: Consultation) -> str:
        assert consultation.folder is not None
        sitting = Sitting(self.register.add(path := consultation.folder.path), path)
        sitting.take(consultation)
        self._desks[Sitting, sitting.id] = sitting  # A deleted case may have had the same folder.
        return sitting.id

    def sitting(self, id_: str) -> Sitting | None:
        if desk := self._find(Reception, id_) or self._find(Sitting, id_):
            return desk
        if (draft := self.draft(id_)) and draft.reference:
            return self._keep(Reception(draft, self.adopt))
        return self._keep(Sitting(id_, self.register.path(id_))) if self.register.case(id_) else None

    def closed(self, id_: str) -> Closed:
        return self._find(Closed, id_) or self._keep(Closed(id_, self.register.path(id_)))

    def is_closed(self, id_: str) -> bool:
        return bool((case := self.register.case(id_)) and case.fingerprint)

    def new_draft(self, state: State) -> Draft:
        return self._draft((self.scratch if state.model else self._drafts) / secrets.token_hex(6), state)

    def draft(self, id_: str) -> Draft | None:
        return self._find(Draft, id_) or next((draft for draft in self.drafts() if draft.id == id_), None)

    def drafts(self) -> list[Draft]:
        """Those on the disk, newest first."""
        found = []
        for folder in (path.parent for path in self._drafts.glob(f"*/{STATE}")):
            with suppress(OSError, TypeError, ValueError):
                draft = self._find(Draft, folder.name) or self._draft(folder, Draft.stored(folder))
                found.append((folder.stat().st_mtime, draft))
        return [draft for _, draft in sorted(found, key=lambda pair: -pair[0])]

    def job(self, id_: str) -> Job | None:
        return next((desk.job for desk in list(self._desks.values()) if desk.job and desk.job.id == id_), None)

    def _draft(self, folder: Path, state: State) -> Draft:
        offer = self.offers().get(state.plan) if state.plan else None
        return self._keep(Draft(folder, state, offer and offer.reference))

    def _find(self, kind: type[D], id_: str) -> D | None:
        desk = self._desks.get((kind, id_))
        return desk if isinstance(desk, kind) else None

    def _keep(self, desk: D) -> D:
        """Of two requests that make the same desk at once, both get the first."""
        return cast(D, self._desks.setdefault((type(desk), desk.id), desk))

    def make_room(self) -> None:
        desks = sorted((desk for desk in list(self._desks.values()) if desk.used), key=lambda desk: -desk.used)
        idle = [desk for desk in desks[_IDLE_IN_MEMORY:_IN_MEMORY] if time.monotonic() - desk.used > _IDLE_SECONDS]
        for desk in idle + desks[_IN_MEMORY:]:
            if desk.lock.acquire(blocking=False):
                if not desk.is_busy:
                    desk.put_away()
                    desk.used = 0
                desk.lock.release()
