% Input-output analysis of a four-sector economy.

sectors = {"farming", "industry", "energy", "services"};
Z = [22, 61, 3, 14;
     18, 140, 27, 66;
     9, 58, 31, 35;
     15, 72, 19, 120];
final_use = [70; 290; 62; 480];
jobs = [950; 1800; 310; 4200];
shock = [0; 0.10; -0.05; 0.02];
n = numel(sectors);

x = sum(Z, 2) + final_use;
A = Z ./ x';
L = inv(eye(n) - A);
backward = sum(L, 1);
forward = sum(L, 2) / mean(backward);
job_effect = (jobs ./ x)' * L;
dx = L * (final_use .* shock);

margin = 1 - sum(A, 1);
margin(3) *= 1.25;
p = margin * L;
inflation = 100 * (p * final_use / sum(final_use) - 1);

for k = 1:n
  printf("%s multiplier: %.4f\n", sectors{k}, backward(k));
  printf("%s forward linkage: %.4f\n", sectors{k}, forward(k));
  printf("%s jobs per unit: %.4f\n", sectors{k}, job_effect(k));
  printf("%s extra output: %.4f\n", sectors{k}, dx(k));
  printf("%s price: %.4f\n", sectors{k}, p(k));
end
printf("inflation percent: %.4f\n", inflation);

ripple = final_use;
partial = final_use;
passes = 0;
while max(1 - partial ./ x) > 0.001
  ripple = A * ripple;
  partial += ripple;
  passes += 1;
end
printf("rounds to converge: %d\n", passes);
printf("output reached: %.3f\n", sum(partial));
