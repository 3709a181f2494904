"""A script with each call and idiom that a rule rewrites by hand, one to a line."""

import cmath
import math
import statistics

import numpy as np
import pandas as pd
from scipy import integrate, linalg, optimize, signal, special, stats

CHANCE = np.random.default_rng(1)
N, RATE = 16, 0.07
xs, ys, weights = np.sort(CHANCE.random(N)), CHANCE.random(N), CHANCE.random(N)
table, bias, grid = CHANCE.random((N, 3)), CHANCE.random(3), np.arange(9) / 4
square, plain, other = table.T @ table, xs.tolist(), ys.tolist()
frame = pd.DataFrame(table, columns=list("abc")).assign(kind=list("uv") * 8)
column, columns = frame["a"], frame[list("abc")]
spectrum, turns = np.fft.fft(xs), np.radians([52.3791, 52.3584])
unit = table / np.linalg.norm(table, axis=1, keepdims=True)
bands = np.array([[0, 1, 1], [4, 5, 6], [2, 1, 0.0]])


def show(*values):
    print(*(each for value in values for each in np.ravel(value).astype(complex).view(float)))


show(xs.sum(), table.sum(), table.mean(), np.mean(table, axis=0), table.sum(1, keepdims=True))
show(sum(plain) / len(plain), statistics.fmean(plain), column.mean(), columns.sum())
show(xs.std(), np.var(table, axis=0, ddof=1), column.std(), statistics.stdev(plain))
show(frame.groupby("kind")["a"].mean(), frame.groupby("kind")["a"].std())
show(frame.groupby("kind").agg(x=("a", "sum"), y=("b", "mean"), z=("c", "std")))
show(table @ bias, xs @ table, np.dot(xs, ys), (columns @ bias).loc[3])
show(bias @ square @ bias, table @ square @ table.T)
show(table @ square + bias, RATE - xs @ ys, table.sum(axis=0) - bias, RATE + sum(plain))
show(RATE * table.T @ (ys - xs) / N, (table * weights[:, None]).T @ table, unit[0] @ unit[1])
show(RATE * np.sum(xs * ys), np.mean(RATE * xs**2), sum(RATE * x * x for x in plain if x) / N)
show(np.cumsum(xs) * RATE, RATE + np.cumsum(xs), RATE * (1 + column).cumprod(), np.prod(xs))
show(np.exp(np.cumsum(xs)), RATE * np.exp(xs.cumsum()))
show(np.einsum("ij,jk,ik->i", table, square, table), np.einsum("ij,ij", table, table))
show(np.linalg.norm(bias), np.linalg.norm(table[:, :2], axis=1), np.linalg.norm(table))
show(math.dist(plain[:3], other[:3]), math.dist(plain[:2], other[:2]))
show(np.linalg.solve(square, bias), linalg.solve_banded((1, 1), bands, bias))
show(np.linalg.inv(square) @ bias, table @ np.linalg.inv(square))
show(np.linalg.det(square), np.linalg.slogdet(square)[1], np.linalg.cholesky(square))
show(np.trace(square), np.linalg.matrix_power(square, 3), np.linalg.eigvalsh(square))
show(*np.linalg.eigh(square))
show((np.eye(3) - np.outer(bias, bias)) @ square, (np.eye(3) - square @ square) @ square)
show((1 - RATE) * square + RATE * np.diag(np.diag(square)))
show(np.cov(xs, ys), np.cov(table, rowvar=False, ddof=1), columns.cov(), column.cov(frame["b"]))
show(np.corrcoef(table.T), columns.corr().loc["a"], statistics.correlation(plain, other))
show(stats.pearsonr(xs, ys)[0], stats.linregress(xs, ys).rvalue, stats.zscore(table))
show(np.polyfit(xs, ys, 1), np.polyfit(xs, ys, deg=2), statistics.linear_regression(plain, other))
show(np.linalg.lstsq(table, ys)[0])
show(np.percentile(xs, [5, 90]), np.quantile(table, [0.1, 0.7], axis=0), column.quantile(0.3))
show(column.quantile([0.3, 0.9]).loc[0.9], columns.quantile(0.3).loc["b"])
show(np.average(xs**2, weights=weights), np.average(table, axis=0, weights=weights))
show(column.ewm(span=5, adjust=False).mean(), column.ewm(alpha=RATE).mean())
show(column.rolling(4).mean()[3:], column.rolling(4).sum()[3:], column.rolling(4).std()[3:])
show(column.pct_change()[1:], (xs - RATE).mean(), (xs - RATE).std())
show(np.fft.rfft(xs), np.fft.fft(xs[:6]), np.fft.ifft(spectrum), np.fft.irfft(spectrum[:9]))
show(np.fft.rfft(xs[:11], n=N), np.fft.rfftfreq(N, 1 / 800), np.fft.fftfreq(10, d=0.3))
show(np.hanning(N), np.hamming(N), np.blackman(N), signal.windows.hann(N, sym=False))
show(np.linspace(-1, 2, N), np.linspace(0, 3, num=7, endpoint=False))
show(np.convolve(xs, bias), np.convolve(xs, np.ones(4) / 4, "same"), np.correlate(xs, bias))
show(signal.lfilter(bias, [2, 0.4, 0.2], xs), np.interp(grid, xs, ys))
show(np.abs(spectrum) ** 2, np.angle(spectrum[1:8]), spectrum * spectrum, cmath.exp(0.3 + 2j))
show(stats.norm.cdf(xs), stats.norm.sf(RATE), stats.norm.pdf(xs, RATE, scale=2))
show(stats.norm.logpdf(xs, loc=RATE), stats.t.ppf(0.9, df=N), stats.poisson.pmf(3, 2.5))
show(special.expit(xs), special.logit(xs), special.erf(xs), special.erfc(xs), special.ndtr(xs))
show(special.softmax(table, axis=1), special.logsumexp(table, axis=0), special.softmax(xs))
show(special.gammaln(xs), math.gamma(RATE), special.betaln(2, xs), special.digamma(xs))
show(special.ndtri(xs), special.chdtr(3, xs), special.chdtrc(3, xs), special.stdtr(3, xs))
show(special.stdtrit(3, xs), special.fdtrc(2, 3, xs), special.betainc(2, 3, xs))
show(special.gammainc(2, xs), special.gammaincc(2, xs), stats.chisquare([30, 41]).pvalue)
show(stats.ttest_ind(xs, ys).confidence_interval(0.9), stats.ttest_rel(xs, ys)[1])
show(np.trapezoid(grid**2, grid), integrate.simpson(grid**3, dx=0.25))
show(optimize.brentq(lambda x, y: x * x - y, 0, 2, args=(2,)))
show(turns[0] - turns[1], math.radians(RATE - 3), np.degrees(xs), -RATE % 360)
show([RATE**k / math.factorial(k) for k in range(5)], [2 / (1 + RATE) ** k for k in range(5)])
show(RATE * 1.5**-N, [k / 3 for k in range(5)])
