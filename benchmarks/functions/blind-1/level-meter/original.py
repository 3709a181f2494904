def level_range(levels_db: list[float], gain_db: float) -> dict[str, float]:
    if not levels_db:
        raise ValueError("no levels")
    adjusted = [level + gain_db for level in levels_db]
    peak, floor = max(adjusted), min(adjusted)
    return {"peak": peak, "floor": floor, "span": peak - floor}
