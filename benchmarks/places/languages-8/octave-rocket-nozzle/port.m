1;

function ratio = area_ratio(M, g)
  core = (2 + (g - 1) * M.^2) / (g + 1);
  ratio = core .^ ((g + 1) / (2 * (g - 1))) ./ M;
end

function M = exit_mach(ratios, g)
  M = 3 * ones(size(ratios));
  for iter = 1:15
    slope = 2 * (M.^2 - 1) ./ (M .* (2 + (g - 1) * M.^2));
    M -= log(area_ratio(M, g) ./ ratios) ./ slope;
  end
end

function mdot = choked_flow(gas, throat_area)
  g = gas.gamma;
  choke = (2 / (g + 1)) ^ ((g + 1) / (2 * (g - 1)));
  mdot = gas.p0 * throat_area * sqrt(g / (gas.R * gas.T0)) * choke;
end

function [p, v] = exit_state(gas, M)
  g = gas.gamma;
  T = gas.T0 ./ (1 + (g - 1) / 2 * M.^2);
  p = gas.p0 * (T / gas.T0) .^ (g / (g - 1));
  v = M .* sqrt(g * gas.R * T);
end

gas = struct("gamma", 1.22, "R", 378, "T0", 3350, "p0", 6.8e6);
throat_diameter = 0.11;
half_angle = 15;
g0 = 9.80665;
expansions = [8, 22, 60];
altitudes = [0; 4000; 9000; 16000; 30000];

throat_area = pi * throat_diameter^2 / 4;
mach = exit_mach(expansions, gas.gamma);
[p_exit, v_exit] = exit_state(gas, mach);
mdot = choked_flow(gas, throat_area);
p_ambient = 101325 * exp(-altitudes / 7600);

% One row per altitude, one column per nozzle.
divergence = (1 + cosd(half_angle)) / 2;
thrust = divergence * mdot * v_exit + (p_exit - p_ambient) .* (throat_area * expansions);
mean_thrust = trapz(altitudes, thrust) / altitudes(end);
separated = sum(p_exit < 0.4 * p_ambient);
cone_length = throat_diameter / 2 * (sqrt(expansions) - 1) / tand(half_angle);

results = {
  "exit Mach", mach
  "exit kPa", p_exit / 1000
  "liftoff kN", thrust(1, :) / 1000
  "mean impulse", mean_thrust / (mdot * g0)
  "separated", separated
  "length", cone_length
};
for n = 1:numel(expansions)
  for r = 1:rows(results)
    printf("ratio %d %s %.11g\n", expansions(n), results{r, 1}, results{r, 2}(n));
  end
end
