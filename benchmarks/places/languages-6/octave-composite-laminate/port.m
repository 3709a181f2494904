% In-plane stiffness and first-ply failure of a symmetric carbon laminate.
1;

function Q = ply_stiffness(mat)
  d = 1 - mat.nu12^2 * mat.E2 / mat.E1;
  coupling = mat.nu12 * mat.E2;
  Q = blkdiag([mat.E1, coupling; coupling, mat.E2] / d, mat.G12);
end

function T = strain_rotation(deg)
  c = cosd(deg);
  s = sind(deg);
  T = [c^2, s^2, c*s;
       s^2, c^2, -c*s;
       -2*c*s, 2*c*s, c^2 - s^2];
end

function A = membrane_stiffness(Q, angles, thickness)
  A = zeros(3);
  for k = 1:numel(angles)
    T = strain_rotation(angles(k));
    A += 2 * thickness(k) * (T' * Q * T);
  end
end

% Tsai-Wu criterion.
function R = reserve_factor(mat, sigma)
  F11 = 1 / (mat.Xt * mat.Xc);
  F22 = 1 / (mat.Yt * mat.Yc);
  a = [F11, F22, 1 / mat.S^2] * sigma.^2 - sqrt(F11 * F22) * sigma(1) * sigma(2);
  b = [1/mat.Xt - 1/mat.Xc, 1/mat.Yt - 1/mat.Yc] * sigma(1:2);
  R = (sqrt(b^2 + 4 * a) - b) / (2 * a);
end

carbon = struct('E1', 138000, 'E2', 9400, 'G12', 5600, 'nu12', 0.31, ...
                'Xt', 1950, 'Xc', 1350, 'Yt', 52, 'Yc', 210, 'S', 86);
angles = [0, 35, -50, 90, 20];
thickness = [0.25, 0.125, 0.125, 0.19, 0.15];
N = [310; -85; 46];

Q = ply_stiffness(carbon);
compliance = inv(membrane_stiffness(Q, angles, thickness));
height = 2 * sum(thickness);
moduli = 1 ./ (height * diag(compliance));
printf('Ex %.11g\nEy %.11g\nGxy %.11g\n', moduli);
printf('poisson %.11g\n', -compliance(1, 2) / compliance(1, 1));

strain = compliance * N;
reserves = zeros(size(angles));
for k = 1:numel(angles)
  stress = Q * strain_rotation(angles(k)) * strain;
  reserves(k) = reserve_factor(carbon, stress);
  printf('ply %d stress %.11g %.11g %.11g\n', k, stress);
  printf('ply %d reserve %.11g\n', k, reserves(k));
end
printf('failure load %.11g\n', min(reserves) * N(1));
