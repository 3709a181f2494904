"""Price a strip of currency calls on a smile and imply volatilities from broker quotes."""

import numpy as np
from scipy.optimize import brentq
from scipy.stats import norm

SPOT = 1.0842
DOMESTIC = 0.0475
FOREIGN = 0.0315

strikes = np.array([1.02, 1.06, 1.09, 1.12, 1.18])
expiries = np.array([30, 91, 182, 273, 365]) / 365
notionals = np.array([2.0e6, -1.5e6, 3.2e6, -0.8e6, 1.1e6])
quotes = np.array([0.0659, 0.0361, 0.0262, 0.0224, 0.0131])


def d_terms(strike, t, vol):
    drift = (DOMESTIC - FOREIGN + 0.5 * vol**2) * t
    d1 = (np.log(SPOT / strike) + drift) / (vol * np.sqrt(t))
    return d1, d1 - vol * np.sqrt(t)


def call(strike, t, vol):
    d1, d2 = d_terms(strike, t, vol)
    asset = SPOT * np.exp(-FOREIGN * t) * norm.cdf(d1)
    cash = strike * np.exp(-DOMESTIC * t) * norm.cdf(d2)
    return asset - cash


def quote_gap(vol, strike, t, quote):
    return call(strike, t, vol) - quote


forwards = SPOT * np.exp((DOMESTIC - FOREIGN) * expiries)
moneyness = np.log(strikes / forwards)
vols = 0.078 - 0.06 * moneyness + 1.9 * moneyness**2
prices = call(strikes, expiries, vols)

d1, _ = d_terms(strikes, expiries, vols)
carry = np.exp(-FOREIGN * expiries)
delta = carry * norm.cdf(d1)
gamma = carry * norm.pdf(d1) / (SPOT * vols * np.sqrt(expiries))
vega = SPOT * carry * norm.pdf(d1) * np.sqrt(expiries) / 100

for i, quote in enumerate(quotes):
    implied = brentq(quote_gap, 0.01, 1.0, args=(strikes[i], expiries[i], quote))
    print(f"price_{i}", prices[i])
    print(f"delta_{i}", delta[i])
    print(f"implied_{i}", implied)

print("book_value", notionals @ prices)
print("book_delta", notionals @ delta)
print("book_gamma", notionals @ gamma)
print("book_vega", notionals @ vega)
