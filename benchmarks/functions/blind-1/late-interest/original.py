def late_interest(amount_cents: int, rate_bps: int, days_late: int) -> int:
    """Simple interest in whole cents, actual/365, after five days of grace."""
    if amount_cents < 0 or rate_bps < 0:
        raise ValueError("amount and rate must not be negative")
    days = max(0, days_late - 5)
    return amount_cents * rate_bps * days // (10_000 * 365)
