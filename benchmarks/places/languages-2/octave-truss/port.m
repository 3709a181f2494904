% This script solves a plane truss by the direct stiffness method.
xy = [0 0; 4 0; 8.5 0; 2 3; 6 3.5];
conn = [1 2; 2 3; 1 4; 4 2; 2 5; 5 3; 4 5];
diam = [0.04; 0.04; 0.05; 0.03; 0.03; 0.05; 0.045];
E = 7e7;
unitWeight = 27;
fixed = [1 2 6];

nDof = numel(xy);
nBars = rows(conn);
F = zeros(nDof, 1);
F([4 7 10]) = [-60 15 -25];

delta = xy(conn(:, 2), :) - xy(conn(:, 1), :);
L = hypot(delta(:, 1), delta(:, 2));
A = pi * diam .^ 2 / 4;
k = E * A ./ L;
B = [-delta, delta] ./ L;
dofs = 2 * conn(:, [1 1 2 2]) - [1 0 1 0];

K = zeros(nDof);
for m = 1:nBars
  idx = dofs(m, :);
  K(idx, idx) += k(m) * B(m, :)' * B(m, :);
  vertical = 2 * conn(m, :);
  F(vertical) -= unitWeight * A(m) * L(m) / 2;
end

free = setdiff(1:nDof, fixed);
u = zeros(nDof, 1);
u(free) = K(free, free) \ F(free);
R = K(fixed, :) * u - F(fixed);

N = k .* sum(B .* u(dofs), 2);
inertia = pi * diam .^ 4 / 64;
Pcr = pi ^ 2 * E * inertia ./ L .^ 2;
worst = max([0; -N ./ Pcr]);
nodal = reshape(u, 2, []);
movement = 1000 * max(vecnorm(nodal));
energy = 0.5 * dot(F, u);

printf('bar %d force: %.6f\n', [1:nBars; N']);
printf('reaction %d: %.6f\n', [1:numel(R); R']);
printf('largest movement mm: %.6f\n', movement);
printf('strain energy: %.8f\n', energy);
printf('buckling ratio: %.6f\n', worst);
