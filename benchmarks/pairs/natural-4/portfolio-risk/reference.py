"""Risk report for a four-asset portfolio rebalanced daily."""

from pathlib import Path

import numpy as np
import pandas as pd

TRADING_DAYS = 252
RISK_FREE = 0.035
WEIGHTS = pd.Series({"equity": 0.45, "emerging": 0.15, "bonds": 0.30, "gold": 0.10})

prices = pd.read_csv(Path(__file__).with_name("prices.csv"), index_col="date")
returns = prices.pct_change().dropna()
daily = returns @ WEIGHTS
wealth = (1 + daily).cumprod()

annual_return = wealth.iloc[-1] ** (TRADING_DAYS / len(daily)) - 1
volatility = daily.std() * np.sqrt(TRADING_DAYS)
excess = daily - RISK_FREE / TRADING_DAYS
cutoff = daily.quantile(0.05)

report = {
    "annual_return": annual_return,
    "volatility": volatility,
    "sharpe": excess.mean() * TRADING_DAYS / volatility,
    "max_drawdown": (wealth / wealth.cummax() - 1).min(),
    "var_95": -cutoff,
    "shortfall_95": -daily[daily <= cutoff].mean(),
    "beta": daily.cov(returns["equity"]) / returns["equity"].var(),
    "worst_20d_vol": daily.rolling(20).std().max() * np.sqrt(TRADING_DAYS),
    "ewma_vol": np.sqrt((daily**2).ewm(alpha=0.06).mean().iloc[-1] * TRADING_DAYS),
}

cov = returns.cov() * TRADING_DAYS
contribution = WEIGHTS * (cov @ WEIGHTS) / volatility
min_variance = np.linalg.solve(cov, np.ones(len(cov)))
min_variance /= min_variance.sum()
for asset, weight in zip(cov.index, min_variance, strict=True):
    report[f"risk_{asset}"] = contribution[asset]
    report[f"minvar_{asset}"] = weight

for label, value in report.items():
    print(label, value)
