1;

function u = advance(u, t, rod)
  ratio = rod.diffusivity * rod.dt / rod.dx^2;
  inner = u(2:end-1);
  u(2:end-1) = inner + ratio * diff(u, 2) - rod.loss * rod.dt * (inner - rod.ambient);
  u(1) = min(95, rod.ambient + 0.25 * t);
  u(end) = u(end-1);
end

nodes = 21;
len = 0.5;
rod = struct('diffusivity', 1.1e-4, 'ambient', 20, 'loss', 4e-4, ...
             'dt', 2, 'dx', len / (nodes - 1));

x = linspace(0, len, nodes);
u = rod.ambient + 30 * sin(pi * x / len).^2;

for n = 1:300
  u = advance(u, n * rod.dt, rod);
  if mod(n, 60) == 0
    printf('middle_%d: %.17g\n', n, u(floor(nodes / 2) + 1));
    printf('tip_%d: %.17g\n', n, u(end));
    printf('average_%d: %.17g\n', n, trapz(x, u) / len);
    printf('warm_nodes_%d: %d\n', n, nnz(u > 40));
  end
end
