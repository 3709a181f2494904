% This script finds shortest routes and ranks the stops of a one-way ferry network.
1;

function [D, hop] = all_pairs(W)
  n = rows(W);
  D = W;
  D(W == 0) = Inf;
  D(1:n+1:end) = 0;
  hop = repmat(1:n, n, 1);
  for k = 1:n
    via = D(:, k) + D(k, :);
    shorter = via < D;
    first = repmat(hop(:, k), 1, n);
    D(shorter) = via(shorter);
    hop(shorter) = first(shorter);
  endfor
endfunction

function stops = route(hop, from, to)
  stops = from;
  while stops(end) != to
    stops(end+1) = hop(stops(end), to);
  endwhile
endfunction

names = "ABCDEFG";
links = [1 2 7; 1 3 12; 2 3 4; 2 4 15; 3 4 6; 3 5 13; 4 5 5;
         4 1 21; 5 6 3; 5 2 9; 6 7 8; 6 3 11; 7 1 10; 7 4 14];
damping = 0.85;
n = numel(names);

W = accumarray(links(:, 1:2), links(:, 3), [n n]);
[D, hop] = all_pairs(W);
closeness = (n - 1) ./ sum(D, 2);
reach = max(D, [], 2);
diameter = max(reach);
[~, centre] = min(reach);

flow = accumarray(links(:, 1:2), 1 ./ links(:, 3), [n n]);
T = flow ./ sum(flow, 2);
score = ones(n, 1) / n;
for iter = 1:25
  score = (1 - damping) / n + damping * T' * score;
endfor
[~, order] = sort(score, "descend");
outward = route(hop, 1, 7);
back = route(hop, 6, 2);

for i = 1:n
  printf("%s closeness: %.8f\n", names(i), closeness(i));
  printf("%s rank: %.8f\n", names(i), score(i));
endfor
printf("diameter: %d\n", diameter);
printf("centre: %s\n", names(centre));
printf("by rank: %s\n", names(order));
printf("outward route: %s\n", names(outward));
printf("return route: %s\n", names(back));
