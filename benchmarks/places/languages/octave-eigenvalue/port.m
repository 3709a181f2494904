A = [4.2, 1.1, -0.6, 0.3; 0.7, 3.1, 0.9, -0.4;
     -0.2, 1.4, 2.5, 0.8; 0.5, -0.3, 1.2, 1.7];

v = [1.0; 0.5; -0.25; 0.75];
for k = 1:12
  product = A * v;
  shifted = product - 0.8 * v;
  v = shifted / norm(shifted);
end

product = A * v;
value = v' * product;
residual = norm(product - value * v);
bound = max(sum(abs(A), 2));
printf("eigenvalue %.9f\n", value);
printf("residual %.9f\n", residual);
printf("bound %.9f\n", bound);
for i = 1:numel(v)
  printf("component%d %.9f\n", i - 1, v(i));
end
