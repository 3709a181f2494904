% Growth and retreat of a valley glacier under the shallow-ice approximation.
1;

function b = mass_balance(elevation, ela)
  b = min(0.007 * (elevation - ela), 1.6);
end

function q = ice_flux(ice, valley)
  softness = 7.5e-17;
  rho_g = 910 * 9.81;
  slope = diff(valley.bed + ice) / valley.dx;
  depth = (ice(1:end-1) + ice(2:end)) / 2;
  stress = -rho_g * depth .* slope;
  creep = 2 * softness / 5 * stress .^ 3 .* depth;
  sliding = 2.5e-10 * stress .* abs(stress);
  q = [0, (creep + sliding) .* depth, 0];
end

function ice = evolve(ice, valley, years, ela)
  dt = 0.1;
  for step = 1:round(years / dt)
    outflow = diff(ice_flux(ice, valley)) / valley.dx;
    gain = mass_balance(valley.bed + ice, ela);
    ice = max(0, ice + dt * (gain - outflow));
  end
end

function stats = describe(ice, valley, ela)
  covered = find(ice > 1);
  elevation = valley.bed(covered) + ice(covered);
  stats.section_km2 = sum(ice) * valley.dx / 1e6;
  stats.thickest = max(ice);
  stats.snout_m = (covered(end) - 1) * valley.dx;
  stats.peak_flux = max(ice_flux(ice, valley));
  stats.balance = mean(mass_balance(elevation, ela));
  stats.snow_share = mean(elevation > ela);
end

n_nodes = 24;
valley.dx = 400;
x = (0:n_nodes-1) * valley.dx;
valley.bed = 3300 - 0.14 * x + 4e-6 * x .^ 2;

periods = struct('name', {'cold', 'mild', 'warm'}, ...
                 'years', {120, 40, 30}, ...
                 'ela', {2980, 3080, 3210});

ice = zeros(1, n_nodes);
for period = periods
  ice = evolve(ice, valley, period.years, period.ela);
  for [value, key] = describe(ice, valley, period.ela)
    printf('%s_%s %.10g\n', period.name, key, value);
  end
end
