% Ground-level sulphur dioxide around a chimney from a Gaussian plume.
1;

function rise = plume_rise(stack, air, wind)
  flux = 9.81 * stack.speed * stack.diameter^2 / 4 * (stack.kelvin - air) / stack.kelvin;
  if flux < 50
    rise = 21.425 * flux^0.75 / wind;
  else
    rise = 38.71 * flux^0.6 / wind;
  end
end

function [x, y] = wind_frame(xy, bearing)
  heading = bearing + 180;
  x = xy * [sind(heading); cosd(heading)];
  y = xy * [cosd(heading); -sind(heading)];
end

function c = concentration(stack, xy, met, coef)
  [x, y] = wind_frame(xy, met.bearing);
  downwind = x > 0;
  x = x(downwind);
  y = y(downwind);
  wind = met.wind * (stack.height / 10)^coef.exponent;
  height = stack.height + plume_rise(stack, met.air, wind);
  sy = coef.lateral * x ./ sqrt(1 + 0.0001 * x);
  sz = coef.vertical * x .* (1 + coef.growth * x) .^ coef.power;
  sources = height + 2 * (-2:2) * met.lid;
  images = sum(exp(-0.5 * (sources ./ sz) .^ 2), 2);
  surviving = 0.5 .^ (x / wind / 14400);
  crosswind = exp(-0.5 * (y ./ sy) .^ 2);
  c = zeros(size(downwind));
  c(downwind) = 1e6 * stack.rate * surviving .* images .* crosswind ./ (pi * wind * sy .* sz);
end

stack = struct('height', 45, 'diameter', 2.2, 'speed', 13, 'kelvin', 415, 'rate', 85);

classes.B = struct('exponent', 0.07, 'lateral', 0.16, 'vertical', 0.12, 'growth', 0, 'power', 1);
classes.C = struct('exponent', 0.10, 'lateral', 0.11, 'vertical', 0.08, 'growth', 0.0002, 'power', -0.5);
classes.D = struct('exponent', 0.15, 'lateral', 0.08, 'vertical', 0.06, 'growth', 0.0015, 'power', -0.5);

weather = struct('stability', {'B', 'C', 'D', 'D'}, ...
                 'wind', {2.5, 4.2, 7.5, 5.0}, ...
                 'bearing', {250, 262, 243, 75}, ...
                 'air', {298, 290, 281, 272}, ...
                 'lid', {900, 600, 350, 280});
share = [0.15; 0.30; 0.40; 0.15];

names = {'school', 'farm', 'clinic', 'lake'};
sites = [900 310; 2400 650; 4100 1700; -2600 -820];

levels = zeros(rows(sites), numel(weather));
for k = 1:numel(weather)
  levels(:, k) = concentration(stack, sites, weather(k), classes.(weather(k).stability));
end

peak = max(levels, [], 2);
average = levels * share;
hours_over = 8760 * (levels > 40) * share;

for k = 1:numel(names)
  printf('%s_peak %.10g\n', names{k}, peak(k));
  printf('%s_mean %.10g\n', names{k}, average(k));
  printf('%s_hours %.10g\n', names{k}, hours_over(k));
end
