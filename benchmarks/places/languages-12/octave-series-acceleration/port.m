% Speed up slowly converging series by four sequence transformations.
1;

function limit = aitken(s, passes)
  for pass = 1:passes
    step = diff(s);
    s = s(3:end) - step(2:end) .^ 2 ./ diff(step);
  end
  limit = s(end);
end

function limit = euler_mean(s, skip)
  tail = s(skip + 1:end);
  order = numel(tail) - 1;
  limit = dot(bincoeff(order, 0:order), tail) / 2 ^ order;
end

function limit = wynn(s, ncols)
  older = zeros(size(s));
  current = s;
  for col = 1:ncols
    newer = older(2:numel(current)) + 1 ./ diff(current);
    older = current;
    current = newer;
  end
  limit = current(end);
end

function limit = levin(terms, s, order)
  j = 0:order;
  n = j + 1;
  remainder = n .* terms(n);
  damping = (n / (order + 1)) .^ (order - 1);
  weights = (-1) .^ j .* bincoeff(order, j) .* damping ./ remainder;
  limit = dot(weights, s(n)) / sum(weights);
end

nterms = 8;
k = 0:nterms - 1;
series.leibniz = 4 * (-1) .^ k ./ (2 * k + 1);
series.eta = (-1) .^ k ./ sqrt(k + 1);
series.logarithm = 0.8 .^ (k + 1) ./ (k + 1);
series.stieltjes = factorial(k) .* (-0.3) .^ k;
labels = {'aitken', 'euler', 'wynn', 'levin'};

for [terms, name] = series
  sums = cumsum(terms);
  guesses = [aitken(sums, 2), euler_mean(sums, 2), wynn(sums, 4), levin(terms, sums, 4)];
  printf('%s partial sum: %.10g\n', name, sums(end));
  for m = 1:numel(labels)
    printf('%s %s: %.10g\n', name, labels{m}, guesses(m));
  end
  gains = abs(guesses - sums(end));
  spread = std(gains, 1);
  printf('%s disagreement: %.10g\n', name, spread / mean(gains));
end
