1;

function L = leslie(fertility, survival, old_age_survival)
  L = diag(survival, -1);
  L(1, :) = fertility;
  L(end, end) = old_age_survival;
end

function age = mean_age(herd)
  age = (0:numel(herd)-1) * herd / sum(herd);
end

fertility = [0, 0.45, 1.1, 1.25, 0.7];
survival = [0.62, 0.81, 0.86, 0.74];
capacity = 2500;
cull_share = 0.08;

L = leslie(fertility, survival, 0.35);
herd = [120; 80; 64; 40; 22];

for year = 1:30
  crowding = 1 / (1 + sum(herd) / capacity);
  herd = L * herd;
  herd(1) *= crowding;
  herd(3:end) *= 1 - cull_share;
  if mod(year, 5) == 0
    printf('total_%d: %.17g\n', year, sum(herd));
    printf('fawns_%d: %.17g\n', year, herd(1));
    printf('mean_age_%d: %.17g\n', year, mean_age(herd));
  end
end
printf('growth_rate: %.17g\n', max(abs(eig(L))));
