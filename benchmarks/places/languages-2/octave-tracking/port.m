% This script tracks a cart with a linear filter that rejects outlying readings.
1;

function [x, P] = predict_state(x, P, F, Q)
  x = F * x;
  P = F * P * F' + Q;
endfunction

function [x, P] = correct_state(x, P, H, S, innov)
  K = P * H' / S;
  x = x + K * innov;
  P = (eye(2) - K * H) * P;
endfunction

z = [0.31 1.12 1.38 2.41 2.87 3.95 9.8 5.21 6.34 6.9 8.12 8.77 ...
     4.1 10.95 11.72 13.08 13.86 15.2 16.01 17.44];
dt = 0.5;
accel_var = 0.4;
R = 0.09;
gate = 9;
x = [0; 1];
P = diag([1 2]);

F = [1 dt; 0 1];
G = [dt^2 / 2; dt];
Q = accel_var * (G * G');
H = [1 0];

innov = zeros(size(z));
accepted = false(size(z));
loglik = 0;
for k = 1:numel(z)
  [x, P] = predict_state(x, P, F, Q);
  innov(k) = z(k) - H * x;
  S = H * P * H' + R;
  score = innov(k)^2 / S;
  accepted(k) = score <= gate;
  if accepted(k)
    [x, P] = correct_state(x, P, H, S, innov(k));
    loglik -= 0.5 * (log(2 * pi * S) + score);
  endif
  if mod(k, 4) == 0
    printf("step %d position: %.8f\n", k, x(1));
    printf("step %d speed: %.8f\n", k, x(2));
  endif
endfor

res = innov(accepted);
spread = std(res, 1);
c = res - mean(res);
lag_one = dot(c(1:end-1), c(2:end)) / sumsq(c);
pos_err = sqrt(P(1, 1));

printf("rejected:%s\n", sprintf(" %d", find(!accepted)));
printf("log likelihood: %.8f\n", loglik);
printf("residual spread: %.8f\n", spread);
printf("residual correlation: %.8f\n", lag_one);
printf("position error: %.8f\n", pos_err);
