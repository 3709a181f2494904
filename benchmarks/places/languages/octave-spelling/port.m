1;

function d = distance(a, b)
  row = 0:numel(b);
  for i = 1:numel(a)
    fresh = [i, zeros(1, numel(b))];
    for j = 1:numel(b)
      cost = a(i) != b(j);
      fresh(j + 1) = min([row(j + 1) + 1, fresh(j) + 1, row(j) + cost]);
    end
    row = fresh;
  end
  d = row(end);
end

words = {"garden", "harden", "gander", "warden", "grade", "danger", "ardent"};
queries = {"gardn", "dagner", "wrdent"};
total = 0;
near = 0;
for q = 1:numel(queries)
  typed = queries{q};
  scores = cellfun(@(word) distance(typed, word), words);
  [best, where] = min(scores);
  printf("%s %s %d\n", typed, words{where}, best);
  total += sum(scores);
  near += sum(scores <= 2);
end
printf("total %d\n", total);
printf("close %d\n", near);
