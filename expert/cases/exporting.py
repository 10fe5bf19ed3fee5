"""Packs a sealed case into a zip, whole or without whatever may quote a single sample."""

import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ...models.errors import KonsilError
from ...models.progress import Progress
from ..file_names import file_name
from ..knowledge.wording import counted, listed
from ..reports.delivering import in_form, report_of_case, worked_again
from ..reports.sifting import Sifter
from ..stored import StoredCase, sealed_case
from .folder import CARDS, DATA, FOR_GIT, KEEP_LINE_ENDS, KNOWLEDGE, LOG, MAPPING, MODEL, REPORT, RESULTS, whole_file
from .log import ADDENDA, ALWAYS_SHOWN, Entry, encoded, now, sha256
from .verifying import files_in, is_litter, recorded_hashes, verify
from .withholding.sieve import Sieve

SHORT_REPORT, LIST = "report-without-data.html", "left-out.txt"
_WHY = {
    f"{DATA}/": "the data",
    f"{KNOWLEDGE}/": "the plan, since the entry that vouches for it is withheld",
    MODEL: "the model, which holds cells of the data, or whole rows",
    RESULTS: "the results for each sample",
    REPORT: f"the full report; read {SHORT_REPORT} instead",
    CARDS: "the card of each sample",
    MAPPING: "how the columns and their labels were read",
}


@dataclass(frozen=True)
class Export:
    fingerprint: str | None
    files: list[str]
    left_out: list[str]  # in words
    receipt: str | None = None  # It also covers the list of what was left out, and the shorter report.
    hidden_labels: list[str] = field(default_factory=list)  # the columns that `show_labels` could still name


def export(
    path: Path,
    out: Path,
    without_data: bool = False,
    data: Path | None = None,
    progress: Progress = lambda _: None,
    show_labels: Sequence[str] = (),
) -> Export:
    """A file called `out` is replaced. The zip holds one folder, which has its name."""
    if out.suffix.lower() != ".zip":
        raise KonsilError(f'An export is a zip, so its name must end in .zip. It is "{out.name}".')
    with whole_file(out) as draft:
        case = sealed_case(path)
        if problems := verify(path).problems:
            raise KonsilError(f'The case "{path}" does not verify, so it is not exported. {problems[0]}')
        present = {name for name in files_in(path)[0] if not is_litter(name)}
        own = sorted(present & {LOG, MAPPING, *recorded_hashes(case.log, present), *_pages(case)})
        strays = [
            f"{counted(n, 'file')} in the folder that Konsil did not record" for n in [len(present) - len(own)] if n
        ]
        if without_data:
            result, made = _without_data(case, own, strays, data, progress, show_labels)
        else:
            is_absent = "sha256" in case.data_entry
            absent = [f"{case.data_entry['file']}, which was too large to copy into the case"] if is_absent else []
            elsewhere = (e.body["file"] for e in case.log.of_kind("output") if e.body["file"] not in own)
            absent += [f"{name}, which lies outside the case" for name in elsewhere]
            result, made = Export(case.log.fingerprint, own, absent + strays), {}
        progress("Packing")
        top = file_name(out.stem)
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=3, strict_timestamps=False) as archive:
            archive.writestr(f"{top}/{FOR_GIT}", KEEP_LINE_ENDS)
            for name in result.files:
                if name in made:
                    archive.writestr(f"{top}/{name}", made[name])
                else:
                    archive.write(path / name, f"{top}/{name}")
    return result


def _pages(case: StoredCase) -> list[str]:
    return list(case.log.of_kind("seal")[0].body.get("pages", ()))


def _without_data(
    case: StoredCase,
    own: list[str],
    strays: list[str],
    data: Path | None,
    progress: Progress,
    show_labels: Sequence[str],
) -> tuple[Export, dict[str, bytes]]:
    log, consultation = case.log, worked_again(case, data, progress)
    progress("Looking for single samples")
    sifter = Sifter(sieve := Sieve(case, consultation, data, show_labels))
    report, addenda = sifter.report(report_of_case(case, consultation)), sifter.addenda(log.of_kind(*ADDENDA))
    in_force = {int(match["number"]) for match in log.in_force().matches}
    withheld = [e for e in log.entries if not (e.number in in_force and sieve.is_free(e))]
    if any(entry.kind in ALWAYS_SHOWN for entry in withheld):
        raise KonsilError(
            "The seal of this case names a sample, and a seal cannot be withheld. Hand over a report instead."
        )
    numbers = {entry.number for entry in withheld}
    knowledge = [name for name in own if name.startswith(f"{KNOWLEDGE}/") and 1 not in numbers]
    kept = [name for name in knowledge if sieve.is_free_file(name, (case.path / name).read_bytes())]
    gone = list(
        dict.fromkeys(n if n in knowledge else "".join(n.partition("/")[:2]) for n in own if n not in {LOG, *kept})
    )
    told = [
        f"{name}: {_WHY.get(name, 'it may quote single samples')}"
        for name in gone
        if not sieve.names.in_text(name) or name in _WHY
    ]
    told += [*strays, *_entries_in_words(withheld, len(log.entries))]
    told += [f"From the report: {item[0].lower()}{item[1:]}" for item in sifter.left_out]
    made = {
        SHORT_REPORT: in_form(".html", report, addenda, progress),
        LIST: _list(told, sieve.shown_labels, log.fingerprint),
    }
    short = {"opened": report.opened, "outcome": {"status": report.status, "headline": report.headline}}
    short |= {"data": report.data | {"columns": case.data_entry["columns"]}} if report.data else {}
    stand_ins = {e.number: short[e.kind] for e in withheld if e.kind in short}
    stand_ins |= {e.number: e.body for e in addenda if e.number in numbers}
    body = {"withheld": sorted(numbers), "left_out": [n for n in gone if n in _WHY or not sieve.names.in_text(n)]}
    body |= {"files": {name: sha256(content) for name, content in made.items()}}
    body |= {"stand_ins": [{"entry": number, "body": stand_in} for number, stand_in in stand_ins.items()]}
    last, receipt = encoded(Entry(len(log.matches) + 1, now(), "export", body), log.last_hash)
    made[LOG] = log.withholding(numbers) + last
    return Export(log.fingerprint, [*made, *kept], told, receipt, sieve.hidden_labels), made


def _entries_in_words(withheld: list[Entry], total: int) -> Iterator[str]:
    kinds = [f"{count} {kind}" for kind, count in Counter(entry.kind for entry in withheld).most_common()]
    if kinds:
        yield f"From {LOG}: the content of {len(withheld)} of its {total} entries ({', '.join(kinds)})"


def _list(told: list[str], labelled: list[str], fingerprint: str | None) -> bytes:
    lines = [f"This is a Konsil case without its data. Start with {SHORT_REPORT}.", "", "Left out:"]
    lines += [f"- {item}" for item in told]
    lines += ["", f"The sender chose to show the common labels of: {listed(labelled)}."] if labelled else []
    lines += ["", "To check what remains, run:", f"konsil case verify THIS_FOLDER --fingerprint {fingerprint}", ""]
    lines += ["Take the fingerprint from the sender, not from this file.", ""]
    return "\n".join(lines).encode(errors="replace")
