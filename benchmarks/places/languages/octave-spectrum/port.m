1;

function m = magnitude(samples, k)
  count = numel(samples);
  angles = 2 * pi * k * (0:count - 1) / count;
  re = sum(samples .* cos(angles));
  im = sum(samples .* sin(angles));
  m = hypot(re, im);
end

N = 24;
rate = 48;
n = 0:N - 1;
t = n / rate;
signal = 1.4 * sin(2 * pi * 6.5 * t) + 0.6 * cos(2 * pi * 13 * t);
window = 0.54 - 0.46 * cos(2 * pi * n / (N - 1));
tapered = signal .* window;
bins = 0:N / 2 - 1;
levels = arrayfun(@(k) magnitude(tapered, k), bins);
frequencies = bins * rate / N;
[peak, where] = max(levels);
centroid = sum(frequencies .* levels) / sum(levels);
printf("peak_frequency %.9f\n", frequencies(where));
printf("peak_db %.9f\n", 20 * log10(peak));
printf("centroid %.9f\n", centroid);
printf("energy %.9f\n", sum(tapered .^ 2));
