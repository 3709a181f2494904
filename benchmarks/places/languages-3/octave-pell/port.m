% Continued fractions of square roots and Pell's equation.
1;

function [a0, cycle] = sqrt_fraction(n)
  a0 = floor(sqrt(n));
  offset = 0;
  denom = 1;
  term = a0;
  cycle = [];
  while term != 2 * a0
    offset = denom * term - offset;
    denom = (n - offset ^ 2) / denom;
    term = floor((a0 + offset) / denom);
    cycle(end + 1) = term;
  end
end

function [p, q] = convergent(terms)
  M = eye(2);
  for t = terms
    M = M * [t, 1; 1, 0];
  end
  p = M(1, 1);
  q = M(2, 1);
end

function [x, y] = solve_pell(n)
  [a0, cycle] = sqrt_fraction(n);
  if mod(numel(cycle), 2) == 1
    cycle = repmat(cycle, 1, 2);
  end
  [x, y] = convergent([a0, cycle(1:end-1)]);
end

function len = period_length(n)
  [~, cycle] = sqrt_fraction(n);
  len = numel(cycle);
end

for n = [7, 13, 19, 29, 31, 46, 53]
  [a0, cycle] = sqrt_fraction(n);
  [x, y] = solve_pell(n);
  printf("sqrt %d: %d;%s\n", n, a0, sprintf(" %d", cycle));
  printf("pell %d: x %d y %d\n", n, x, y);
end

candidates = 2:60;
nonsquares = candidates(floor(sqrt(candidates)) .^ 2 != candidates);
periods = arrayfun(@period_length, nonsquares);
odd_count = sum(mod(periods, 2));
[peak, idx] = max(periods);
record_holder = nonsquares(idx);
printf("odd periods: %d\n", odd_count);
printf("longest period: %d at %d\n", peak, record_holder);
printf("mean period: %.4f\n", mean(periods));
