def irrigation_days(rain_mm: list[float], evap_mm: list[float], capacity_mm: float) -> list[int]:
    """Days on which a field that starts at capacity needs watering."""
    if len(rain_mm) != len(evap_mm):
        raise ValueError("series must have the same length")
    water = capacity_mm
    days = []
    for day, (rain, evap) in enumerate(zip(rain_mm, evap_mm)):
        water = min(capacity_mm, water + rain - evap)
        if water < 0.5 * capacity_mm:
            days.append(day)
            water = capacity_mm
    return days
