% Horizontal optics of one periodic cell of a storage ring.
1;

function M = element_map(len, strength, bend)
  h = bend / len;
  k = strength + h^2;
  if k == 0
    M = [1 len 0; 0 1 0; 0 0 1];
    return
  end
  w = sqrt(abs(k));
  if k > 0
    c = cos(w * len);
    s = sin(w * len) / w;
  else
    c = cosh(w * len);
    s = sinh(w * len) / w;
  end
  M = [c, s, h * (1 - c) / k; -k * s, c, h * s; 0, 0, 1];
end

function [mu, twiss, orbit] = periodic_solution(M)
  R = M(1:2, 1:2);
  mu = acos(trace(R) / 2);
  b = R(1, 2) / sin(mu);
  a = (R(1, 1) - R(2, 2)) / (2 * sin(mu));
  twiss = [b, -a; -a, (1 + a^2) / b];
  orbit = [(eye(2) - R) \ M(1:2, 3); 1];
end

function [betas, etas] = track(maps, twiss, orbit)
  betas = twiss(1, 1);
  etas = orbit(1);
  for n = 1:numel(maps)
    R = maps{n}(1:2, 1:2);
    twiss = R * twiss * R';
    orbit = maps{n} * orbit;
    betas(end + 1) = twiss(1, 1);
    etas(end + 1) = orbit(1);
  end
end

n_cells = 12;
lens = [0.40 0.65 1.80 0.50 0.35 0.90 1.40 0.75];
strengths = [1.35 0 0 0 -1.20 0 0 0];
bends = deg2rad([0 0 17 0 0 0 13 0]);

maps = arrayfun(@element_map, lens, strengths, bends, 'UniformOutput', false);
cell_map = eye(3);
for n = 1:numel(maps)
  cell_map = maps{n} * cell_map;
end

[mu, twiss, orbit] = periodic_solution(cell_map);
[betas, etas] = track(maps, twiss, orbit);

centre = @(v) (v(1:end-1) + v(2:end)) / 2;
chromaticity = -n_cells * sum(strengths .* lens .* centre(betas)) / (4 * pi);
compaction = dot(bends, centre(etas)) / sum(lens);
beam_size = sqrt(1.5e-7 * betas + (8e-4 * etas) .^ 2);

printf('tune %.10g\n', n_cells * mu / (2 * pi));
for n = 1:numel(maps)
  printf('beta_%d %.10g\neta_%d %.10g\n', n, betas(n + 1), n, etas(n + 1));
end
printf('chromaticity %.10g\n', chromaticity);
printf('compaction %.10g\n', compaction);
printf('widest_mm %.10g\n', 1000 * max(beam_size));
