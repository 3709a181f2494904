"""Risk figures for two funds against a benchmark, from month-end prices."""
import numpy as np

PRICES = {
    "growth": [100, 104.2, 109.8, 103.1, 96.4, 99.7, 107.5, 113.9, 111.2, 118.6, 109.3, 115.8, 122.4],
    "income": [50, 50.6, 51.3, 50.9, 49.8, 50.1, 50.7, 51.9, 52.2, 52.0, 51.1, 52.5, 53.4],
}
INDEX = [2000, 2046, 2110, 2051, 1962, 1998, 2087, 2160, 2149, 2215, 2118, 2190, 2266]
RISK_FREE = 0.02 / 12


def returns(prices):
    prices = np.asarray(prices, dtype=float)
    return np.diff(prices) / prices[:-1]


def longest_run(flags):
    best = run = 0
    for flag in flags:
        run = run + 1 if flag else 0
        best = max(best, run)
    return best


market = returns(INDEX)
for name, prices in PRICES.items():
    r = returns(prices)
    excess = r - RISK_FREE
    volatility = r.std() * np.sqrt(12)
    sharpe = excess.mean() * 12 / volatility
    downside = np.sqrt(np.mean(np.minimum(excess, 0) ** 2) * 12)
    sortino = excess.mean() * 12 / downside
    beta = np.cov(r, market)[0, 1] / market.var(ddof=1)
    alpha = 12 * (excess.mean() - beta * (market.mean() - RISK_FREE))
    drawdown = 1 - np.array(prices) / np.maximum.accumulate(prices)
    value_at_risk = -np.percentile(r, 10)
    print(f"{name} volatility: {volatility:.5f}")
    print(f"{name} sharpe: {sharpe:.5f}")
    print(f"{name} sortino: {sortino:.5f}")
    print(f"{name} beta: {beta:.5f}")
    print(f"{name} alpha: {alpha:.5f}")
    print(f"{name} value at risk: {value_at_risk:.5f}")
    print(f"{name} max drawdown: {drawdown.max():.5f}")
    print(f"{name} trough month: {drawdown.argmax()}")
    print(f"{name} months under water: {longest_run(drawdown > 0)}")
