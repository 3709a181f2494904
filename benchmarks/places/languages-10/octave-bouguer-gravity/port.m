% Reduce a loop of gravimeter readings to Bouguer anomalies, in mGal.
1;

function [g, drift] = observed_gravity(minutes, dial, base_gravity, dial_factor)
  drift = (dial(end) - dial(1)) / (minutes(end) - minutes(1));
  g = base_gravity + dial_factor * (dial - dial(1) - drift * minutes);
  g(end) = [];
end

function g0 = normal_gravity(latitude)
  s2 = sind(latitude) .^ 2;
  g0 = 978032.67715 * (1 + 0.001931851353 * s2) ./ sqrt(1 - 0.0066943800229 * s2);
end

function metres = terrain_equivalent(rise)
  inner = [16.6, 53.3, 170.1];
  outer = [53.3, 170.1, 390.1];
  relief = rise * [0.05, 0.16, 0.42];
  per_ring = outer - inner + hypot(inner, relief) - hypot(outer, relief);
  metres = sum(per_ring, 2);
end

function rho = parasnis_density(free_air, height, slab)
  rho = (slab * diff(height)) \ diff(free_air);
end

% minutes, dial reading, latitude, height in metres
loop = [  0, 2514.32, 46.2010, 412.0
         24, 2507.85, 46.2055, 448.6
         51, 2495.11, 46.2102, 509.3
         77, 2481.96, 46.2148, 571.8
        109, 2490.47, 46.2191, 536.1
        138, 2505.73, 46.2239, 472.4
        166, 2516.20, 46.2284, 430.9
        215, 2514.49, 46.2010, 412.0];
base_gravity = 980612.48;
dial_factor = 1.04872;
density = 2.67;
slab = 0.04193;

[g, drift] = observed_gravity(loop(:, 1), loop(:, 2), base_gravity, dial_factor);
latitude = loop(1:end-1, 3);
height = loop(1:end-1, 4);
n = numel(g);

free_air = g - normal_gravity(latitude) + 0.3086 * height;
terrain = slab * density * terrain_equivalent(height - height(1));
bouguer = free_air - slab * density * height + terrain;
printf("station %d free air %.10g bouguer %.10g\n", [(1:n)', free_air, bouguer]');

regional = linspace(bouguer(1), bouguer(end), n)';
peak = max(abs(bouguer - regional));
printf("drift per hour %.10g\n", 60 * drift * dial_factor);
printf("fitted density %.10g\n", parasnis_density(free_air, height, slab));
printf("largest residual %.10g\n", peak);
printf("fill thickness %.10g\n", peak / (slab * (density - 2.15)));
