% Output of a photovoltaic module from the single-diode model.
1;

function s = operating_state(pv, G, T_air)
  kB = 8.617333e-5;
  T_ref = 298.15;
  T = T_air + 273.15 + (pv.noct - 20) * G / 800;
  activation = pv.band_gap / kB * (1 / T_ref - 1 / T);
  s.IL = G / 1000 * (pv.IL_ref + pv.alpha * (T - T_ref));
  s.I0 = pv.I0_ref * (T / T_ref) ^ 3 * exp(activation);
  s.Vt = pv.ideality * pv.cells * kB * T;
  s.Rs = pv.Rs;
  s.Rsh = pv.Rsh_ref * 1000 / G;
end

function amps = module_current(s, V)
  amps = repmat(s.IL, size(V));
  for iter = 1:25
    Vj = V + amps * s.Rs;
    diode = s.I0 * exp(Vj / s.Vt);
    residual = s.IL - (diode - s.I0) - Vj / s.Rsh - amps;
    amps += residual ./ (1 + s.Rs * (diode / s.Vt + 1 / s.Rsh));
  end
end

function Voc = open_circuit(s)
  Voc = 0;
  for iter = 1:12
    Voc = s.Vt * log1p((s.IL - Voc / s.Rsh) / s.I0);
  end
end

function [Vmp, Pmp] = maximum_power(s, Voc)
  steps = 80;
  dV = Voc / steps;
  V = (0:steps) * dV;
  P = V .* module_current(s, V);
  [~, k] = max(P);
  offset = (P(k - 1) - P(k + 1)) / (2 * diff(P(k - 1:k + 1), 2));
  Vmp = (k - 1 + offset) * dV;
  Pmp = Vmp * module_current(s, Vmp);
end

pv = struct('cells', 60, 'ideality', 1.08, 'band_gap', 1.121, ...
            'IL_ref', 9.42, 'I0_ref', 7.5e-10, 'alpha', 0.0047, ...
            'Rs', 0.31, 'Rsh_ref', 420, 'noct', 45, 'area', 1.64);

names = {'dawn', 'cloud', 'clear', 'peak'};
irradiance = [140, 380, 820, 1040];
air = [6, 14, 21, 34];
hours = [1150, 1300, 640, 170];

watts = zeros(size(hours));
for n = 1:numel(names)
  s = operating_state(pv, irradiance(n), air(n));
  Voc = open_circuit(s);
  Isc = module_current(s, 0);
  [Vmp, watts(n)] = maximum_power(s, Voc);
  printf('%s voc: %.9f\n', names{n}, Voc);
  printf('%s vmp: %.9f\n', names{n}, Vmp);
  printf('%s power: %.8f\n', names{n}, watts(n));
  printf('%s fill factor: %.10f\n', names{n}, watts(n) / (Voc * Isc));
end

energy = dot(watts, hours);
sunlight = pv.area * dot(irradiance, hours);
printf('annual kWh: %.8f\n', energy / 1000);
printf('efficiency percent: %.9f\n', 100 * energy / sunlight);
