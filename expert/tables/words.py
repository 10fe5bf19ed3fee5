"""The words that have a meaning in a table, in English, German, Russian, Turkish, Azerbaijani and a few more."""

from ...models.spelling import caseless


def _in_any_case(words: str) -> list[str]:
    """The ways to type each word, for a search of whole columns that looks at no cell twice."""
    spellings = {}
    for word in words.split("|"):
        for lower in (word, word.replace("ı", "i")):
            dotted = lower.replace("i", "İ")
            spellings |= dict.fromkeys([lower, lower.upper(), lower.capitalize(), dotted.upper()])
    return list(spellings)


def _any_i(pattern: str) -> str:
    return pattern.replace("i", "[iİı]")


YES = _in_any_case("yes|true|ja|wahr|oui|vrai|sí|sim|да|истина|есть|evet|doğru|var|bəli|b?li|hə")
NO = _in_any_case("no|false|nein|falsch|non|faux|não|нет|ложь|hayır|yanlış|yok|xeyr|yox")

MISSING_TEXT = ["", "NA", "N/A", "n/a", "NaN", "nan", "NULL", "<NA>", "-", "–", "—", "#N/A", "#NV", "#Н/Д", "#YOK"]
NOT_DETECTED = [
    *_in_any_case("nd|n.d.|bdl|<lod|<loq|<dl|< lod|< loq|< dl|not detected"),
    *_in_any_case("н/о|н.о.|не обн.|не обнаружено|следы|tespit edilemedi|eser|aşkar edilmədi"),
]
# Among words, these could be real values ("ND" is North Dakota). Among numbers they cannot.
MISSING_NUMBER = [
    *MISSING_TEXT,
    *NOT_DETECTED,
    *("na", "N/a", "n.a.", "N.A.", "NAN", "null", "--", ".", "?"),
    *_in_any_case("н/д|н.д.|нет данных|veri yok|məlumat yoxdur"),
]
# What a spreadsheet shows for a formula that failed, in any language, or in a column that is too narrow.
ERROR = r"^#(?:\pL[\pL/0_]{1,14}[!?]|###+)$"
BELOW, ABOVE = "less than|менее|меньше", "more than|более|больше|свыше"

CURRENCIES = "$€£₽₺₼"
UNIT = (
    r"[-–]|[(\[].*[)\]]|.*[%‰°].*|(?!n/a$)[^\d/]*\w ?/ ?\d* ?[^\W\d].*|.* \w+(?:-[123]|⁻[¹²³])|pp[mbt]\b.*|percent"
    rf"|[kmcµμ]?[mgl][23²³]?|ha|da|t|h|s|min|days?|years?|ph|[кмс]?[мгл]|га|[тц]|ед\.? ?.?.?|[{CURRENCIES}]"
)
UNIT_LABELS = _any_i(
    r"units?|einheit(?:en)?|unités?|unidad(?:es)?|birimi?|(?:ölçü )?vahidi?|ед\.? ?изм\.?|единиц[аы](?: измерения)?"
)
COMMENT_LABELS = [word + end for word in ("COMMENT", "Comment", "comment") for end in ("", "s", "S", ":", "s:", ".")]
# These are totals wherever they stand.
SUBTOTALS = r"sub-?totals?|totals? for .+|(?:итого|всего|среднее|в среднем) (?:по|за) .+|ara toplam"
TOTALS = _any_i(
    f"{SUBTOTALS}|(?:grand )?totals?|sum|mean|average|avg|summe|gesamt|mittelwert|moyenne|promedio|"
    "итого|(?:общий )?итог|всего|сумма|среднее(?: значение)?|в среднем|средневзвешенное|"
    "(?:genel )?(?:toplam|ortalama)|(?:ümumi )?(?:c[ə?]mi?|yekunu?)|orta (?:hesabla|qiym[ə?]t)"
)
# These are totals only at the foot of a table and in company: Max may be a farmer, and SD a state.
STATISTICS = _any_i(
    r"min(?:imum)?|ma(?:x|ks)(?:imum)?|median|count|n|s\.?[de]\.?|std?\.? ?dev\.?|standard deviation|cv|lsd|"
    r"мин(?:\.|имум)?|макс(?:\.|имум)?|медиана|нср ?[0-9,.]*|standart sapma|en (?:az|çok|düşük|yüksek)"
)
DATE_LABELS = _any_i("date|datum|дата|tarihi?|tarixi?|fecha")

_MONTH_NAMES = (
    "january february march april may june july august september october november december",
    "januar februar märz april mai juni juli august september oktober november dezember",
    "январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь",
    "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
    "ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık",
    "yanvar fevral mart aprel may iyun iyul avqust sentyabr oktyabr noyabr dekabr",
)
MONTHS = {"iyn": 6, "iyl": 7, "mrz": 3} | {
    short: month
    for names in _MONTH_NAMES
    for month, name in enumerate(caseless(names).split(), 1)
    for short in (name[:3], name[:4], name)
    if short != "iyu"  # June or July
}
# What a long date may have after its year: the word for a year, or the day of the week.
AFTER_YEAR = r"г\.?|года|-?c[iıuü] il|il|pazartesi|salı|çarşamba|perşembe|cuma|cumartesi|pazar"
