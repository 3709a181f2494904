% Performance of a three-phase cage motor from its equivalent circuit.
1;

function [torque, amps, apparent] = operate(motor, slip)
  volts = motor.line_volts / sqrt(3);
  resistance = motor.rotor_r * (1 + 0.45 * slip .^ 1.5);
  z_rotor = resistance ./ slip + 1i * motor.rotor_x;
  z_gap = 1 ./ (1 ./ z_rotor + 1 / motor.core_r + 1 / (1i * motor.magnet_x));
  i_stator = volts ./ (motor.z_stator + z_gap);
  i_rotor = i_stator .* z_gap ./ z_rotor;
  torque = 3 * abs(i_rotor) .^ 2 .* real(z_rotor) / motor.sync;
  amps = abs(i_stator);
  apparent = 3 * volts * conj(i_stator);
end

function torque = fan_torque(slip, rated)
  torque = 6 + rated .* (1 - slip) .^ 2;
end

function slip = running_slip(motor, rated)
  lo = repmat(1e-4, size(rated));
  hi = repmat(0.15, size(rated));
  for iter = 1:50
    mid = (lo + hi) / 2;
    surplus = operate(motor, mid) > fan_torque(mid, rated);
    hi(surplus) = mid(surplus);
    lo(~surplus) = mid(~surplus);
  end
  slip = (lo + hi) / 2;
end

function seconds = run_up_time(motor, rated, inertia, final_slip)
  steps = 80;
  slips = linspace(final_slip, 1, steps + 1);
  net_torque = operate(motor, slips) - fan_torque(slips, rated);
  seconds = trapz(slips, inertia * motor.sync ./ net_torque);
end

hertz = 50;
poles = 4;
motor.line_volts = 400;
motor.z_stator = 0.641 + 1.106i;
motor.rotor_r = 0.332;
motor.rotor_x = 0.464;
motor.core_r = 410;
motor.magnet_x = 26.3;
motor.windage = 190;
motor.sync = 4 * pi * hertz / poles;

[start_torque, start_amps] = operate(motor, 1);
printf('starting torque: %.12g\n', start_torque);
printf('starting current: %.12g\n', start_amps);
printf('pull-out torque: %.12g\n', max(operate(motor, (1:200) / 200)));

names = {'light', 'normal', 'heavy'};
rated = [28, 55, 84];
slip = running_slip(motor, rated);
[torque, amps, apparent] = operate(motor, slip);
speed = motor.sync * (1 - slip);
efficiency = (torque .* speed - motor.windage) ./ real(apparent);

for k = 1:numel(names)
  printf('%s rpm: %.12g\n', names{k}, speed(k) * 30 / pi);
  printf('%s current: %.12g\n', names{k}, amps(k));
  printf('%s efficiency: %.12g\n', names{k}, efficiency(k));
  printf('%s reactive power: %.12g\n', names{k}, imag(apparent(k)));
  printf('%s run-up time: %.12g\n', names{k}, run_up_time(motor, rated(k), 0.62, 1.5 * slip(k)));
end
