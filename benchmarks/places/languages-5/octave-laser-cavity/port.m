% Gaussian mode of a folded laser cavity and its coupling into a fibre. Lengths are in mm.
1;

function M = gap(len)
  M = [1, len; 0, 1];
end

function M = lens(f)
  M = [1, 0; -1 / f, 1];
end

function M = cascade(elements)
  M = eye(2);
  for k = 1:numel(elements)
    M = elements{k} * M;
  end
end

function M = round_trip(cavity, plane, f_thermal)
  tilt = cosd(cavity.fold_angle);
  if strcmp(plane, 'tangential')
    f_fold = cavity.fold_radius / 2 * tilt;
  else
    f_fold = cavity.fold_radius / 2 / tilt;
  end
  half = gap(cavity.crystal_length / 2 / cavity.crystal_index);
  arm = {gap(35), half, lens(f_thermal), half, gap(78), lens(f_fold), gap(310)};
  M = cascade([arm, {lens(cavity.end_radius / 2)}, fliplr(arm)]);
end

function [m, q] = eigenmode(M)
  m = trace(M) / 2;
  B = M(1, 2);
  curvature = (M(2, 2) - M(1, 1)) / (2 * B);
  q = 1 / (curvature - 1i * sqrt(1 - m ^ 2) / abs(B));
end

function w = spot_size(q, lambda)
  w = sqrt(-lambda / (pi * imag(1 / q)));
end

function eta = coupling(q, w_fibre, lambda)
  relay = cascade({gap(150), lens(25), gap(28.5)});
  ray = relay * [q; 1];
  q_in = ray(1) / ray(2);
  q_fibre = 1i * pi * w_fibre ^ 2 / lambda;
  eta = 2 * sqrt(imag(q_in) * imag(q_fibre)) / abs(q_in - conj(q_fibre));
end

lambda = 1.064e-3;
w_fibre = 0.021;
cavity.fold_radius = 200;
cavity.fold_angle = 9;
cavity.end_radius = 500;
cavity.crystal_length = 12;
cavity.crystal_index = 1.82;
planes = {'tangential', 'sagittal'};

for f_thermal = [900, 450, 250]
  eta = ones(size(planes));
  for p = 1:numel(planes)
    [m, q] = eigenmode(round_trip(cavity, planes{p}, f_thermal));
    eta(p) = coupling(q, w_fibre, lambda);
    label = sprintf('f %d %s', f_thermal, planes{p});
    printf('%s stability: %.12f\n', label, m);
    printf('%s waist um: %.9f\n', label, 1000 * spot_size(q, lambda));
    printf('%s gouy deg: %.9f\n', label, acosd(m));
  end
  printf('f %d fibre loss dB: %.11f\n', f_thermal, -10 * log10(prod(eta)));
end
