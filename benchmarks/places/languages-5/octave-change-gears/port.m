% Choose lathe change gears for cutting metric threads on an inch leadscrew.
1;

function T = arrangements(gears)
  [a, b, c, d] = ndgrid(gears);
  T = [a(:), b(:), c(:), d(:)];
  T = T(all(diff(sort(T, 2), 1, 2) > 0, 2), :);
end

function ok = fits(T)
  clearance = 15;
  first_clear = T(:, 1) + T(:, 2) >= T(:, 3) + clearance;
  second_clear = T(:, 3) + T(:, 4) >= T(:, 2) + clearance;
  reach = sum(T, 2);
  ok = first_clear & second_clear & reach >= 140 & reach <= 225;
end

function [drivers, driven] = tooth_products(T)
  drivers = prod(T(:, [1, 3]), 2);
  driven = prod(T(:, [2, 4]), 2);
end

function ppm = error_ppm(T, pitch)
  lead_um = 3175;
  [drivers, driven] = tooth_products(T);
  wanted = pitch * driven;
  ppm = floor((lead_um * drivers - wanted) * 1e6 ./ wanted);
end

function period = hunting_period(T)
  period = lcm(T(:, 1), T(:, 2)) + lcm(T(:, 3), T(:, 4));
end

function n = distinct_ratios(T)
  [drivers, driven] = tooth_products(T);
  reduced = [drivers, driven] ./ gcd(drivers, driven);
  n = rows(unique(reduced, 'rows'));
end

gears = [20, 24, 35, 40, 45, 57, 63, 80];
threads = struct('name', {'M4', 'M8', 'M12', 'M20'}, 'pitch', {700, 1250, 1750, 2500});

trains = arrangements(gears);
trains = trains(fits(trains), :);
period = hunting_period(trains);
printf('trains that fit: %d\n', rows(trains));
printf('distinct ratios: %d\n', distinct_ratios(trains));

uses = zeros(size(gears));
for k = 1:numel(threads)
  name = threads(k).name;
  ppm = error_ppm(trains, threads(k).pitch);
  [~, order] = sortrows([abs(ppm), -period, trains]);
  best = order(1);
  shortlist = trains(order(1:5), :);
  uses += sum(shortlist(:) == gears);
  printf('%s gears: %d %d %d %d\n', name, trains(best, :));
  printf('%s error ppm: %d\n', name, ppm(best));
  printf('%s hunting period: %d\n', name, period(best));
  printf('%s close trains: %d\n', name, nnz(abs(ppm) <= 20000));
end
printf('uses of gear %d: %d\n', [gears; uses]);
