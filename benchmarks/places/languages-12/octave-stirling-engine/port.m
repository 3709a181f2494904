% Isothermal cycle of a two-piston Stirling engine driven by slider cranks.
1;

function v = cylinder_volume(eng, theta)
  rod_reach = sqrt(eng.rod ^ 2 - (eng.crank * sin(theta)) .^ 2);
  travel = eng.crank * (1 - cos(theta)) + eng.rod - rod_reach;
  v = pi * eng.bore ^ 2 / 4 * (travel + 0.0015);
end

function [v_exp, v_comp, p, mass] = engine_cycle(eng, op)
  theta = 2 * pi * (0:eng.steps - 1) / eng.steps;
  v_exp = cylinder_volume(eng, theta);
  v_comp = cylinder_volume(eng, theta - deg2rad(op.lag));
  t_matrix = (op.hot - eng.cold) / log(op.hot / eng.cold);
  hot_side = (v_exp + eng.heater) / op.hot;
  cold_side = (v_comp + eng.cooler) / eng.cold;
  shape = 1 ./ (hot_side + eng.regenerator / t_matrix + cold_side);
  charge = op.p_mean / mean(shape);
  p = charge * shape;
  mass = charge / eng.gas_constant;
end

function dw = work_steps(p, v)
  p_mid = (p + circshift(p, -1)) / 2;
  dw = p_mid .* diff([v, v(1)]);
end

function inertia = flywheel_inertia(dw, rpm)
  stored = cumsum(dw - mean(dw));
  omega = rpm * pi / 30;
  inertia = (max(stored) - min(stored)) / (0.04 * omega ^ 2);
end

eng = struct('bore', 0.056, 'crank', 0.021, 'rod', 0.078, ...
             'heater', 2.4e-5, 'cooler', 1.9e-5, 'regenerator', 3.7e-5, ...
             'cold', 318, 'gas_constant', 2077, 'steps', 180);

runs = struct('name', {'idle', 'cruise', 'boost'}, ...
              'hot', {690, 870, 980}, ...
              'lag', {80, 95, 110}, ...
              'p_mean', {1.2e6, 2.5e6, 3.8e6}, ...
              'rpm', {700, 1400, 2100});

for op = runs
  [v_exp, v_comp, p, mass] = engine_cycle(eng, op);
  gauge = p - op.p_mean;
  hot_work = work_steps(gauge, v_exp);
  net_work = hot_work + work_steps(gauge, v_comp);
  reheat = 0.035 * mass * 1.5 * eng.gas_constant * (op.hot - eng.cold);
  [p_max, peak] = max(p);
  peak_angle = (peak - 1) * 360 / eng.steps;

  printf('%s gas grams: %.12g\n', op.name, 1000 * mass);
  printf('%s pressure ratio: %.12g\n', op.name, p_max / min(p));
  printf('%s peak angle: %.12g\n', op.name, peak_angle);
  printf('%s power: %.12g\n', op.name, sum(net_work) * op.rpm / 60);
  printf('%s efficiency: %.12g\n', op.name, sum(net_work) / (sum(hot_work) + reheat));
  printf('%s flywheel inertia: %.12g\n', op.name, flywheel_inertia(net_work, op.rpm));
end
