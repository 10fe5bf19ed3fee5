"""Names for files and folders, made from users' text."""

import re
import unicodedata

_LONGEST = 48  # Windows allows 260 characters for a whole path.
_ENDING = re.compile(r"(.*?)(\.[A-Za-z0-9]{1,8})?", re.DOTALL)
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³])(\.|$)", re.IGNORECASE)  # Windows keeps these for itself.


def file_name(text: str) -> str:
    """A name that every system takes and no shell needs quoted. Letters of any script stay, and so does an extension.

    Different texts can give one name, and Windows also ignores letter case. Add a number to keep them apart.
    """
    stem, ending = _ENDING.fullmatch(unicodedata.normalize("NFC", text)).groups("")  # pyright: ignore
    kept = "".join(sign if unicodedata.category(sign)[0] in "LMN" or sign in "._" else " " for sign in stem)
    stem = "-".join(kept.split()).lstrip("-.")[:_LONGEST].rstrip("-.") or "unnamed"
    return f"{'_' * bool(_DEVICE.match(stem))}{stem}{ending}"
