% This script aligns pairs of DNA strands end to end and describes each alignment.
1;

function S = substitution(a, b, w)
  S = repmat(w.transversion, numel(a), numel(b));
  sameFamily = ismember(a', 'AG') == ismember(b, 'AG');
  S(sameFamily) = w.transition;
  S(a' == b) = w.match;
end

function [score, aligned] = alignStrands(a, b, w)
  S = substitution(a, b, w);
  [m, n] = size(S);
  H = w.gap * ((0:m)' + (0:n));
  for i = 1:m
    for j = 1:n
      paired = H(i, j) + S(i, j);
      gapped = max(H(i, j+1), H(i+1, j)) + w.gap;
      H(i+1, j+1) = max(paired, gapped);
    end
  end
  score = H(end, end);

  aligned = '';
  while m > 0 || n > 0
    here = H(m+1, n+1);
    if m > 0 && n > 0 && here == H(m, n) + S(m, n)
      column = [a(m); b(n)];
      m--;
      n--;
    elseif m > 0 && here == H(m, n+1) + w.gap
      column = [a(m); '-'];
      m--;
    else
      column = ['-'; b(n)];
      n--;
    end
    aligned = [column, aligned];
  end
end

strands = {'GATTACAGGCTTACG', 'GACTACGGCTATACG';
           'CCGTAAGTCTGA', 'CGTAGGTCATGAAC';
           'TTGACCGATAGCATG', 'TGGCCGTTAGCG'};
weights = struct('match', 3, 'transition', -1, 'transversion', -2, 'gap', -3);

for k = 1:rows(strands)
  [score, aligned] = alignStrands(strands{k, :}, weights);
  solid = all(aligned ~= '-');
  p = mean(aligned(1, solid) ~= aligned(2, solid));
  distance = -0.75 * log(1 - 4 * p / 3);
  bases = [strands{k, :}];
  gcPercent = floor(100 * sum(bases == 'G' | bases == 'C') / numel(bases));
  fprintf('pair %d score: %d\n', k, score);
  fprintf('pair %d top: %s\n', k, aligned(1, :));
  fprintf('pair %d bottom: %s\n', k, aligned(2, :));
  fprintf('pair %d distance: %.8f\n', k, distance);
  fprintf('pair %d gc percent: %d\n', k, gcPercent);
end
