import calendar


def renewal_date(year, month, day, term_months):
    if not (1900 <= year <= 2200 and 1 <= month <= 12 and 1 <= day <= 31):
        raise ValueError("invalid start date")
    if not 0 <= term_months <= 120:
        raise ValueError("invalid term")
    years, index = divmod(month - 1 + term_months, 12)
    last_day = calendar.monthrange(year + years, index + 1)[1]
    return f"{year + years}-{index + 1:02d}-{min(day, last_day):02d}"
