1;

function B = field_at(point, coils)
  segments = 48;
  dphi = 2 * pi / segments;
  phi = ((1:segments)' - 0.5) * dphi;
  flat = zeros(segments, 1);
  B = zeros(1, 3);
  for k = 1:numel(coils.radius)
    a = coils.radius(k);
    wire = [a * cos(phi), a * sin(phi), flat + coils.height(k)];
    dl = a * dphi * [-sin(phi), cos(phi), flat];
    r = point - wire;
    distance = sqrt(sumsq(r, 2));
    B += coils.current * coils.turns(k) * sum(cross(dl, r, 2) ./ distance.^3);
  end
  B *= mu0() / (4 * pi) * 1e6;
end

function value = mu0()
  value = 4e-7 * pi;
end

function Bz = axial_field(z, coils)
  a2 = coils.radius .^ 2;
  per_amp = coils.turns .* a2 ./ (2 * (a2 + (z - coils.height).^2) .^ 1.5);
  Bz = 1e6 * mu0() * coils.current * sum(per_amp, 1);
end

function ohms = winding_resistance(coils, wire_mm, temp)
  wire_length = 2 * pi * dot(coils.radius, abs(coils.turns));
  section = pi * (wire_mm / 2000)^2;
  resistivity = 1.724e-8 * (1 + 0.00393 * (temp - 20));
  ohms = resistivity * wire_length / section;
end

coils.radius = [0.150; 0.150; 0.095];
coils.height = [-0.078; 0.074; 0.190];
coils.turns = [120; 124; -18];
coils.current = 1.8;
probes = [ 0.01,  0.02,  0.005
           0.06, -0.03,  0.04
          -0.09,  0.05, -0.11
           0.21,  0.04,  0.13];

for k = 1:rows(probes)
  B = field_at(probes(k, :), coils);
  tilt = atan2d(hypot(B(1), B(2)), B(3));
  printf("probe %d strength %.10g\n", k, norm(B));
  printf("probe %d tilt %.10g\n", k, tilt);
end

dz = 0.01;
Bz = axial_field(-0.05 + dz * (0:10), coils);
ripple = std(Bz, 1) / mean(Bz);
steepest = max(abs(diff(Bz))) / dz;
printf("centre field %.10g\n", Bz(6));
printf("axial ripple ppm %.10g\n", 1e6 * ripple);
printf("steepest gradient %.10g\n", steepest);
printf("power %.10g\n", coils.current^2 * winding_resistance(coils, 0.9, 55));
