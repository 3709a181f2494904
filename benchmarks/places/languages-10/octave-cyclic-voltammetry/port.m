% Cyclic voltammograms of a quasi-reversible couple, by semi-integration.
1;

function [kf, kb] = butler_volmer(E, p)
  kf = p.k0 * exp(-p.alpha * p.f * E);
  kb = p.k0 * exp((1 - p.alpha) * p.f * E);
end

function flux = surface_flux(E, dt, p)
  scale = 2 * sqrt(dt / (pi * p.D));
  kernel = diff(sqrt(1:numel(E)));
  [kf, kb] = butler_volmer(E, p);
  flux = zeros(size(E));
  for n = 1:numel(E)
    depleted = scale * sum(flux(1:n-1) .* kernel(n-1:-1:1));
    drive = kf(n) * (p.bulk - depleted) - kb(n) * depleted;
    flux(n) = drive / (1 + scale * (kf(n) + kb(n)));
  end
end

function current = microamps(flux, scan_rate, p)
  direction = repelem([-1, 1], numel(flux) / 2);
  charging = p.Cdl * p.area * scan_rate * direction;
  current = 1e6 * (charging - p.F * p.area * flux);
end

function Ep = peak_potential(E, current, k)
  y = current(k-1:k+1);
  offset = 0.5 * (y(1) - y(3)) / (y(1) - 2 * y(2) + y(3));
  Ep = E(k) + offset * (E(k+1) - E(k));
end

p.F = 96485.332;
p.f = p.F / (8.314462 * 298.15);
p.D = 7.2e-6;
p.bulk = 1.5e-6;
p.area = 0.0707;
p.k0 = 0.012;
p.alpha = 0.42;
p.Cdl = 22e-6;

dE = 0.005;
half = 100;
E = 0.25 - dE * [1:half, half-1:-1:0];
scans = struct("slow", 0.02, "medium", 0.2, "fast", 2);

for [scan_rate, name] = scans
  dt = dE / scan_rate;
  current = microamps(surface_flux(E, dt, p), scan_rate, p);
  [ipc, kc] = min(current);
  [ipa, ka] = max(current);
  ideal = 0.4463e6 * p.F * p.area * p.bulk * sqrt(p.f * scan_rate * p.D);
  gap = peak_potential(E, current, ka) - peak_potential(E, current, kc);
  charge = dt * trapz(current(1:half));
  printf("%s cathodic peak %.10g\n", name, ipc);
  printf("%s anodic peak %.10g\n", name, ipa);
  printf("%s separation mV %.10g\n", name, 1000 * gap);
  printf("%s share of reversible peak %.10g\n", name, -ipc / ideal);
  printf("%s forward charge %.10g\n", name, charge);
end
