% Octave constructs that a logging rewriter could break. Prints one labelled line for each.
1;
function [total, count] = summed(values, weight)
  if nargin < 2
    weight = 1;
  endif
  total = sum(values) * weight;
  count = numel(values);
endfunction

row = [1 -2 3 - 1];
column = row';
grid = column * row;
grid(end, :) = grid(1, :) .^ 2;
printf("matrices %d %d %d\n", numel(row), grid(end, end - 1), sum(grid(:)));
[total, count] = summed(row);
total += count;
shown = total / 2
row(2) = [];
body.at = 2.5;
cells = {1, "two"};
twice = @(x) x * 2;  # Another kind of comment.
printf("holders %g %d %s %d\n", twice(body.at), cells{:}, row(end));
for each = [1 2; 3 4]
  if each != 2
    printf("columns %d\n", each(2));
  elseif isempty([])
    continue;
  end
endfor
if []
  disp(0);
end
while count > 1 && !isempty(row)
  count -= 1;
end
printf("narrowing %d %d %.9g\n", count, int8(100) * 2, single(0.1) * 3);
two = 2;
printf("grouping %g %g %g %g %g\n", -two ^ 2, two ^ 3 ^ two, two ^ -1 ^ two, sum(1:two:7), -row(1)' * 2);
printf("logic %d %d %d\n", 0 < two & two < 1, ~two & 0, two > 3 | two == 2);
continued = ...
  two + 1;
function total = partly(first, second)
  total = first;
end
printf("calls %d %d\n", continued, partly(two));
