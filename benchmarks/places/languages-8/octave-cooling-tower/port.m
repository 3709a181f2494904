1;

function cp = cp_water()
  cp = 4.186;
end

function w = sat_humidity(t)
  barometric = 99.2;
  vapour = 0.61094 * exp(17.625 * t ./ (t + 243.04));
  w = 0.622 * vapour ./ (barometric - vapour);
end

function h = air_enthalpy(t, w)
  if nargin < 2
    w = sat_humidity(t);
  end
  h = 1.006 * t + w .* (2501 + 1.86 * t);
end

function w = inlet_humidity(dry, wet)
  latent = (2501 - 2.326 * wet) * sat_humidity(wet);
  sensible = 1.006 * (dry - wet);
  w = (latent - sensible) / (2501 + 1.86 * dry - cp_water() * wet);
end

function ntu = merkel_number(cold, s, h_in)
  rise = [0.1, 0.4, 0.6, 0.9] * s.span;
  h_air = h_in + s.ratio * cp_water() * rise;
  drive = max(air_enthalpy(cold + rise) - h_air, 0.01);
  ntu = cp_water() * s.span * mean(1 ./ drive);
end

function x = bisect(f, lo, hi)
  for k = 1:48
    x = (lo + hi) / 2;
    if f(x) > 0
      hi = x;
    else
      lo = x;
    end
  end
  x = (lo + hi) / 2;
end

water_flow = 310;
cycles = 4.5;
seasons = struct("name", {"spring", "summer", "autumn"}, ...
                 "dry", {17, 34, 21.5}, ...
                 "wet", {12.5, 25.5, 18}, ...
                 "span", {8, 10.5, 9}, ...
                 "ratio", {1.35, 1.15, 1.25});

for s = seasons
  w_in = inlet_humidity(s.dry, s.wet);
  h_in = air_enthalpy(s.dry, w_in);
  available = 1.9 * s.ratio ^ -0.62;
  cold = bisect(@(t) available - merkel_number(t, s, h_in), s.wet, s.wet + 25);
  approach = cold - s.wet;

  h_out = h_in + s.ratio * cp_water() * s.span;
  exhaust = bisect(@(t) air_enthalpy(t) - h_out, 0, 60);
  evaporated = water_flow / s.ratio * (sat_humidity(exhaust) - w_in);
  makeup = evaporated * cycles / (cycles - 1);

  printf("%s inlet enthalpy %.10g\n", s.name, h_in);
  printf("%s approach %.10g\n", s.name, approach);
  printf("%s effectiveness %.10g\n", s.name, s.span / (approach + s.span));
  printf("%s exhaust %.10g\n", s.name, exhaust);
  printf("%s makeup %.10g\n", s.name, makeup);
end
