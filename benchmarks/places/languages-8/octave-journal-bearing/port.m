1;

function mu = oil_viscosity(temp)
  z_ref = log10(log10([46, 6.8] + 0.7));
  slope = diff(z_ref) / log10(373.15 / 313.15);
  z = z_ref(1) + slope * log10((temp + 273.15) / 313.15);
  centistokes = 10 ^ (10 ^ z) - 0.7;
  mu = centistokes * 865e-6;
end

function ecc = solve_eccentricity(brg, force, mu, U)
  scale = mu * U * brg.L^3 / (4 * brg.c^2);
  shape = @(e) e / (1 - e^2)^2 * sqrt(pi^2 * (1 - e^2) + 16 * e^2);
  bracket = [0, 0.99];
  for k = 1:50
    ecc = sum(bracket) / 2;
    if scale * shape(ecc) < force
      bracket(1) = ecc;
    else
      bracket(2) = ecc;
    end
  end
  ecc = mean(bracket);
end

function p = peak_pressure(brg, ecc, mu, U)
  theta = deg2rad(0:2:180);
  film = 1 + ecc * cos(theta);
  p = 0.75 * mu * U * brg.L^2 / (brg.R * brg.c^2) * max(ecc * sin(theta) ./ film.^3);
end

function op = operating_point(brg, rpm, force)
  supply = 45;
  rho_cp = 1.68e6;
  U = rpm * pi / 30 * brg.R;
  temp = supply + 10;
  for pass = 1:12
    mu = oil_viscosity(temp);
    ecc = solve_eccentricity(brg, force, mu, U);
    root = sqrt(1 - ecc^2);
    attitude = atan2(pi * root, 4 * ecc);
    shear = 2 * pi * mu * U * brg.R * brg.L / (brg.c * root);
    loss = (shear + brg.c * ecc * force * sin(attitude) / (2 * brg.R)) * U;
    side_flow = U * brg.c * brg.L * ecc;
    temp += 0.4 * (supply + 0.8 * loss / (rho_cp * side_flow) - temp);
  end
  op.temp = temp;
  op.film = brg.c * (1 - ecc);
  op.attitude = rad2deg(attitude);
  op.loss = loss;
  op.peak = peak_pressure(brg, ecc, mu, U);
end

bearing = struct("R", 0.04, "L", 0.032, "c", 55e-6);
speeds = [1500, 3000, 4800];
loads = [2400, 5200, 3100];

for k = 1:numel(speeds)
  rpm = speeds(k);
  op = operating_point(bearing, rpm, loads(k));
  printf("%d rpm oil temperature %.10g\n", rpm, op.temp);
  printf("%d rpm film microns %.10g\n", rpm, op.film * 1e6);
  printf("%d rpm attitude %.10g\n", rpm, op.attitude);
  printf("%d rpm power loss %.10g\n", rpm, op.loss);
  printf("%d rpm peak MPa %.10g\n", rpm, op.peak / 1e6);
end
