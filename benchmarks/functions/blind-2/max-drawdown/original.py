def max_drawdown(prices):
    peak = worst = 0.0
    for price in map(float, prices):
        if price <= 0:
            raise ValueError("prices must be positive")
        peak = max(peak, price)
        worst = max(worst, (peak - price) / peak)
    return worst
