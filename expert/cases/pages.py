"""How the seal covers a page that quotes the seal, and that later shows sign-offs and robustness."""

from .log import sha256

_OPENS, _CLOSES = b"<!--after the seal-->", b"<!--end of after the seal-->"  # as in reports/report.html


def _cut(page: bytes) -> tuple[bytes, bytes, bytes]:
    before, opens, rest = page.partition(_OPENS)
    later, closes, after = rest.partition(_CLOSES)
    return (before + opens, later, closes + after) if closes else (page, b"", b"")


def summary_and_rest(page: bytes) -> tuple[bytes, bytes]:
    before, later, after = _cut(page)
    return before, later + after


def later_part(page: bytes) -> bytes:
    return _cut(page)[1]


def with_later_part(page: bytes, later: bytes) -> bytes:
    before, _, after = _cut(page)
    return before + later + after if after else page


def page_hash(page: bytes, fingerprint: str) -> str:
    """The hash of the hashes of the pieces between the fingerprints, without the part that is added later."""
    return sha256("".join(map(sha256, with_later_part(page, b"").split(fingerprint.encode()))).encode())
