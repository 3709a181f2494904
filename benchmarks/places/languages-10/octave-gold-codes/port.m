% Gold spreading codes of length 31, and a search for each transmitter's code phase.
1;

function bits = shift_register(taps, len)
  state = [1 0 0 1 1];
  bits = zeros(1, len);
  for k = 1:len
    bits(k) = state(end);
    state = [mod(sum(state(taps)), 2), state(1:end-1)];
  end
end

function bits = gold_code(offset, len)
  first = shift_register([3 5], len);
  second = shift_register([1 2 3 5], len);
  bits = xor(first, circshift(second, -offset));
end

function c = to_chips(bits)
  c = 1 - 2 * bits;
end

function best = longest_run(bits)
  edges = [0, find(diff(bits)), numel(bits)];
  best = max(diff(edges));
end

function samples = receive(transmitters, len)
  n = 0:len - 1;
  samples = mod(7 * n .^ 2 + 3 * n, 11) - 5;
  for tx = transmitters
    code = to_chips(gold_code(tx.offset, len));
    samples += tx.amplitude * circshift(code, tx.delay);
  end
  levels = floor(samples / 3);
  samples = max(-4, min(3, levels));
end

function scores = correlate(samples, code)
  lags = 0:numel(code) - 1;
  scores = arrayfun(@(lag) dot(samples, circshift(code, lag)), lags);
end

len = 31;
transmitters = struct("name", {"alder", "birch", "cedar"}, ...
                      "offset", {3, 11, 22}, ...
                      "delay", {7, 19, 26}, ...
                      "amplitude", {5, -4, 3});

samples = receive(transmitters, len);
printf("received energy %d\n", sumsq(samples));
for tx = transmitters
  bits = gold_code(tx.offset, len);
  scores = correlate(samples, to_chips(bits));
  [strength, order] = sort(abs(scores), "descend");
  noise_floor = meansq(strength(2:end));
  printf("%s first chips %d\n", tx.name, polyval(double(bits(1:10)), 2));
  printf("%s longest run %d\n", tx.name, longest_run(bits));
  printf("%s phase %d\n", tx.name, order(1) - 1);
  printf("%s peak %d\n", tx.name, scores(order(1)));
  printf("%s margin %d\n", tx.name, strength(1) - strength(2));
  printf("%s peak to floor %.11g\n", tx.name, strength(1) ^ 2 / noise_floor);
end
