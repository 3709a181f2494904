import calendar
from datetime import date


def renewal_date(start: str, term_months: int) -> str:
    begun = date.fromisoformat(start)
    year, month0 = divmod(begun.year * 12 + begun.month - 1 + term_months, 12)
    last_day = calendar.monthrange(year, month0 + 1)[1]
    return date(year, month0 + 1, min(begun.day, last_day)).isoformat()
