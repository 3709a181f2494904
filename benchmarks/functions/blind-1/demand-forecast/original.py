def forecast_demand(history: list[float], season: int, horizon: int) -> list[float]:
    """Seasonal naive forecast: repeat the last full season."""
    if season < 1 or len(history) < season or horizon < 1:
        raise ValueError("need a full season of history and a positive horizon")
    last_season = history[-season:]
    return [max(0.0, last_season[step % season]) for step in range(horizon)]
