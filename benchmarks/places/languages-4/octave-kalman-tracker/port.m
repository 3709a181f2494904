1;

function [x, P] = predict(x, P, dt, jerk)
  F = [1, dt; 0, 1];
  Q = jerk * [dt^3 / 3, dt^2 / 2; dt^2 / 2, dt];
  x = F * x;
  P = F * P * F' + Q;
end

function [x, P, loglik] = correct(x, P, z, R)
  H = [1, 0];
  residual = z - H * x;
  S = H * P * H' + R;
  K = P * H' / S;
  x = x + K * residual;
  P = (eye(2) - K * H) * P;
  loglik = -0.5 * (log(2 * pi * S) + residual^2 / S);
end

dt = 0.5;
noise = 0.64;
jerk = 0.3;
readings = [1.3, 1.7, 3.4, 3.9, 5.6, 6.1, 8.2, 8.8, 10.9, 11.6, 13.8, 15.3];

x = [0; 1];
P = diag([4, 2]);
total = 0;
for k = 1:numel(readings)
  [x, P] = predict(x, P, dt, jerk);
  [x, P, loglik] = correct(x, P, readings(k), noise);
  total += loglik;
  if mod(k, 2) == 0
    printf('position_%d: %.17g\n', k, x(1));
    printf('velocity_%d: %.17g\n', k, x(2));
    printf('position_sd_%d: %.17g\n', k, sqrt(P(1, 1)));
  end
end
printf('log_likelihood: %.17g\n', total);
