% A normalised LMS line echo canceller with a Geigel double-talk detector.
1;

function far = far_end(count)
  seed = 4711;
  noise = zeros(count, 1);
  for k = 1:count
    seed = mod(seed * 171, 30269);
    noise(k) = seed / 30269 - 0.5;
  end
  far = filter(1, [1, -0.6], noise);
end

function mic = microphone(far, echo_path)
  n = (0:numel(far) - 1)';
  talking = n >= 220 & n < 270;
  near = 0.7 * cos(0.37 * n) .* talking;
  mic = filter(echo_path, 1, far) + near + 0.002 * sin(1.9 * n);
end

function [w, residual, frozen] = cancel_echo(far, mic, opts)
  w = zeros(opts.taps, 1);
  recent = zeros(opts.taps, 1);
  residual = zeros(size(mic));
  wait = 0;
  frozen = 0;
  for n = 1:numel(far)
    recent = [far(n); recent(1:end-1)];
    residual(n) = mic(n) - w' * recent;
    if abs(mic(n)) > 0.5 * norm(recent, Inf)
      wait = opts.hangover;
    else
      wait = max(wait - 1, 0);
    end
    if wait > 0
      frozen += 1;
    else
      gain = opts.step * residual(n) / (0.01 + sumsq(recent));
      w = opts.leak * w + gain * recent;
    end
  end
end

function db = power_db(x)
  db = 10 * log10(meansq(x));
end

echo_path = [0; 0.21; -0.13; 0.07; 0.035; -0.018];
opts = struct("taps", 8, "step", 0.45, "leak", 0.9995, "hangover", 12);

far = far_end(400);
mic = microphone(far, echo_path);
[w, residual, frozen] = cancel_echo(far, mic, opts);

erle = power_db(reshape(mic, 80, [])) - power_db(reshape(residual, 80, []));
printf("block %d enhancement %.10g\n", [0:4; erle]);
printf("tap %d weight %.10g\n", [0:opts.taps - 1; w']);
target = postpad(echo_path, opts.taps);
printf("misalignment %.10g\n", power_db(w - target) - power_db(target));
printf("return loss %.10g\n", power_db(far(1:200)) - power_db(mic(1:200)));
printf("frozen samples %d\n", frozen);
