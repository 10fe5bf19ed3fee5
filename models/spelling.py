"""Compares words that people have typed. It lives here because every layer needs it."""

import unicodedata

_ONE_I = str.maketrans("İı", "ii")


def caseless(text: str) -> str:
    """Without capitals. In Turkish and Azerbaijani, I is the capital of ı and İ that of i, so the four are one."""
    return unicodedata.normalize("NFKC", text).translate(_ONE_I).casefold()
