% Axial force and moment capacity of a reinforced concrete column.
1;

function y = clamp(x, lo, hi)
  y = max(lo, min(hi, x));
end

function [P, M] = section_forces(col, c)
  beta1 = clamp(0.85 - 0.05 * (col.fc - 28) / 7, 0.65, 0.85);
  a = min(beta1 * c, col.h);
  Cc = 0.85 * col.fc * col.b * a;

  strain = col.ecu * (c - col.d) / c;
  fs = clamp(col.Es * strain, -col.fy, col.fy);
  inside = col.d < a;
  fs(inside) -= 0.85 * col.fc;
  Fs = fs .* col.As;

  P = (Cc + sum(Fs)) / 1e3;
  M = (Cc * (col.h - a) / 2 + dot(Fs, col.h / 2 - col.d)) / 1e6;
end

function phi = reduction(col, c)
  et = col.ecu * (col.d(end) - c) / c;
  ey = col.fy / col.Es;
  phi = 0.65 + 0.25 * clamp((et - ey) / (0.005 - ey), 0, 1);
end

function c = neutral_axis(col, Pu)
  bracket = [1, 3 * col.h];
  for iter = 1:60
    c = mean(bracket);
    if reduction(col, c) * section_forces(col, c) < Pu
      bracket(1) = c;
    else
      bracket(2) = c;
    end
  end
  c = mean(bracket);
end

% depth from the compressed face (mm), bar count, diameter (mm)
bars = [ 60, 4, 25
        205, 2, 20
        345, 2, 20
        490, 4, 28];

col = struct('b', 400, 'h', 550, 'fc', 35, 'fy', 420, 'Es', 200000, 'ecu', 0.003);
col.d = bars(:, 1);
col.As = pi / 4 * bars(:, 2) .* bars(:, 3) .^ 2;

Ag = col.b * col.h;
Ast = sum(col.As);
printf('steel percent: %.10f\n', 100 * Ast / Ag);
printf('squash load: %.7f\n', (0.85 * col.fc * (Ag - Ast) + col.fy * Ast) / 1e3);

for c = [90, 220, 300, 460, 720]
  [P, M] = section_forces(col, c);
  printf('axis %d axial: %.8f\n', c, P);
  printf('axis %d moment: %.8f\n', c, M);
end

for Pu = [0, 1200, 3000]
  c = neutral_axis(col, Pu);
  [~, M] = section_forces(col, c);
  printf('load %d neutral axis: %.8f\n', Pu, c);
  printf('load %d design moment: %.8f\n', Pu, reduction(col, c) * M);
end
