% Sound speed, ray paths and echo margin for a sonar in layered sea water.
1;

function c = sound_speed(T, S, z)
  thermal = polyval([2.374e-4, -0.05304, 4.591, 1448.96], T);
  saline = (1.340 - 0.01025 * T) .* (S - 35);
  c = thermal + saline + 0.0163 * z + 1.675e-7 * z.^2;
end

function dbPerKm = absorption(kHz)
  f2 = kHz^2;
  boric = 0.11 * f2 / (1 + f2);
  magnesium = 44 * f2 / (4100 + f2);
  dbPerKm = boric + magnesium + 2.75e-4 * f2 + 0.003;
end

function ray = trace_ray(z, c, grazing)
  p = cosd(grazing) / c(1);
  g = diff(c) ./ diff(z);
  theta = acos(p * c);
  radius = 1 ./ (p * g);
  ray.range = -sum(diff(sin(theta)) .* radius);
  ray.time = -sum(diff(atanh(sin(theta))) ./ g);
  ray.path = -sum(diff(theta) .* radius);
  ray.arrival = rad2deg(theta(end));
end

function excess = echo_margin(sonar, metres)
  oneWay = 20 * log10(metres) + absorption(sonar.kHz) * metres / 1000;
  excess = sonar.source - 2 * oneWay + sonar.target - sonar.noise;
end

depth = [0 40 120 300 650 1100 2000];
temperature = [19.5 18.9 14.2 10.1 6.3 4.1 2.6];
salinity = [35.9 35.8 35.5 35.2 34.8 34.7 34.9];
sonar = struct('kHz', 7.5, 'source', 214, 'target', 12, 'noise', 58);

speed = sound_speed(temperature, salinity, depth);
[slowest, layer] = min(speed);
printf('channel depth %.11g\n', depth(layer));
printf('channel speed %.11g\n', slowest);
printf('absorption %.11g\n', absorption(sonar.kHz));

for launch = 10:15:55
  ray = trace_ray(depth, speed, launch);
  printf('ray %d range %.11g\n', launch, ray.range);
  printf('ray %d time %.11g\n', launch, ray.time);
  printf('ray %d arrival %.11g\n', launch, ray.arrival);
  printf('ray %d margin %.11g\n', launch, echo_margin(sonar, ray.path));
end
