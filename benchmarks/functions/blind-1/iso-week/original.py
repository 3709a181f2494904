from datetime import date


def iso_week(year: int, month: int, day: int) -> dict[str, int]:
    if not 1583 <= year <= 9998:
        raise ValueError("year out of range")
    week_year, week, weekday = date(year, month, day).isocalendar()
    return {"year": week_year, "week": week, "weekday": weekday}
