1;

function codes = letters(text)
  codes = upper(text(isalpha(text))) - 'A';
end

function cipher = encrypt(codes, key)
  shifts = letters(key);
  position = mod(0:numel(codes)-1, numel(shifts)) + 1;
  cipher = mod(codes + shifts(position), 26);
end

function ic = coincidence(codes)
  counts = accumarray(codes(:) + 1, 1);
  n = numel(codes);
  ic = sum(counts .* (counts - 1)) / (n * (n - 1));
end

function period = likely_period(codes)
  shifts = 2:10;
  matches = arrayfun(@(s) sum(codes(1:end-s) == codes(s+1:end)), shifts);
  [~, best] = max(matches);
  period = shifts(best);
end

message = 'Meet me by the old stone bridge at seven, and bring the second set of keys with the map.';
plain = letters(message);
printf('length: %d\n', numel(plain));
printf('plain_coincidence: %.17g\n', coincidence(plain));

for entry = {'LEMON', 'ORCHID', 'ZEBRA', 'KEY'}
  key = entry{1};
  cipher = encrypt(plain, key);
  text = char(cipher + 'A');
  printf('%s_start: %s\n', key, text(1:16));
  printf('%s_end: %s\n', key, text(end-7:end));
  printf('%s_coincidence: %.17g\n', key, coincidence(cipher));
  printf('%s_period: %d\n', key, likely_period(cipher));
end
