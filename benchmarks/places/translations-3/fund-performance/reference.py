import numpy as np

RETURNS = np.array([
    [0.021, 0.004], [0.013, 0.006], [-0.034, 0.002], [-0.027, -0.005],
    [-0.012, 0.003], [0.041, 0.001], [0.018, -0.002], [-0.009, 0.007],
    [0.029, 0.004], [0.011, 0.003],
])
WEIGHTS = np.array([0.7, 0.3])


def drawdowns(wealth):
    peaks = np.maximum.accumulate(wealth)
    return 1 - wealth / peaks


monthly = RETURNS @ WEIGHTS
wealth = 1000 * np.cumprod(1 + monthly)
falls = drawdowns(wealth)
volatility = monthly.std(ddof=1) * np.sqrt(12)
print(f"final value: {wealth[-1]:.2f}")
print(f"volatility: {volatility:.4f}")
print(f"sharpe: {monthly.mean() * 12 / volatility:.4f}")
print(f"max drawdown: {falls.max():.4f}")
print("months under water:", int((falls > 0).sum()))
