% Earthquake sway of a five-storey frame by the lateral force method (t, kN, m).
1;

function total = carried(loads)
  total = flipud(cumsum(flipud(loads)));
end

function d = drifts(frame, forces)
  d = carried(forces) ./ frame.stiffness;
end

function period = rayleigh_period(frame)
  forces = frame.mass .* frame.level;
  sway = cumsum(drifts(frame, forces));
  kinetic = dot(frame.mass, sway .^ 2);
  period = 2 * pi * sqrt(kinetic / dot(forces, sway));
end

function in_g = design_spectrum(period, site, behaviour)
  plateau = site.ground * site.soil * 2.5 / behaviour;
  in_g = max(plateau * min(1, site.corner / period), 0.2 * site.ground);
end

function forces = floor_forces(frame, base_shear, period)
  exponent = min(2, max(1, 0.75 + period / 2));
  weights = frame.mass .* frame.level .^ exponent;
  forces = base_shear * weights / sum(weights);
end

g = 9.81;
behaviour = 3.9;
frame.mass = [412; 388; 388; 365; 274];
frame.height = [4.4; 3.3; 3.3; 3.3; 3.1];
frame.stiffness = [2.1; 2.6; 2.3; 1.8; 1.2] * 1e5;
frame.level = cumsum(frame.height);

sites = struct('name', {'rock', 'sand', 'clay'}, ...
               'ground', {0.24, 0.21, 0.18}, ...
               'soil', {1, 1.15, 1.35}, ...
               'corner', {0.4, 0.6, 0.9});

period = rayleigh_period(frame);
printf('period: %.12g\n', period);

for site = sites
  base_shear = sum(frame.mass) * g * design_spectrum(period, site, behaviour);
  if period <= 2 * site.corner
    base_shear *= 0.85;
  end
  forces = floor_forces(frame, base_shear, period);
  moves = behaviour * drifts(frame, forces);

  % Second-order effects
  theta = g * carried(frame.mass) .* moves ./ (carried(forces) .* frame.height);
  moves = merge(theta > 0.06, moves ./ (1 - theta), moves);
  ratios = moves ./ frame.height;

  printf('%s base shear: %.12g\n', site.name, base_shear);
  printf('%s overturning: %.12g\n', site.name, forces' * frame.level);
  printf('%s roof sway: %.12g\n', site.name, sum(moves));
  printf('%s worst drift: %.12g\n', site.name, max(ratios));
  printf('%s storeys over limit: %d\n', site.name, nnz(ratios > 0.0075));
end
