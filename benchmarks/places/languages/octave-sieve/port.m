1;

function total = digit_sum(number)
  total = 0;
  while number > 0
    total += mod(number, 10);
    number = floor(number / 10);
  end
end

limit = 120;
flags = true(1, limit);
flags(1) = false;
p = 2;
while p * p <= limit
  if flags(p)
    flags(p * p:p:limit) = false;
  end
  p += 1;
end

found = find(flags);
gaps = diff(found);
[~, widest] = max(gaps);
printf("count %d\n", numel(found));
printf("total %d\n", sum(found));
printf("twins %d\n", sum(gaps == 2));
printf("widest_after %d\n", found(widest));
printf("digits %d\n", sum(arrayfun(@digit_sum, found)));
