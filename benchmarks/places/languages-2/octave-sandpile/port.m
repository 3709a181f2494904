% This script drops grains on a sandpile and records the avalanches.
1;

function [pile, topples, waves] = relax(pile)
  kernel = [0 1 0; 1 -4 1; 0 1 0];
  topples = 0;
  waves = 0;
  while true
    unstable = pile >= 4;
    if ~any(unstable(:))
      break;
    end
    pile += conv2(double(unstable), kernel, 'same');
    topples += nnz(unstable);
    waves += 1;
  end
end

nRows = 6;
nCols = 8;
nDrops = 90;
state = 17;

[R, C] = ndgrid(0:nRows-1, 0:nCols-1);
pile = mod(R .* C + R + 2, 4);
sizes = zeros(nDrops, 1);
durations = zeros(nDrops, 1);
for n = 1:nDrops
  state = mod(state * 75 + 74, 65537);
  site = mod(state, numel(pile));
  [c, r] = ind2sub([nCols, nRows], site + 1);
  pile(r, c) += 1;
  [pile, sizes(n), durations(n)] = relax(pile);
end

active = sizes(sizes > 0);
sizeClass = floor(log2(active)) + 1;
classCounts = accumarray(sizeClass, 1);
largest = max(sizes);
longest = max(durations);
meanSize = mean(active);
density = mean(pile(:));

for r = 1:nRows
  fprintf('row %d: %s\n', r, sprintf('%d', pile(r, :)));
end
fprintf('avalanches: %d\n', numel(active));
fprintf('largest: %d\n', largest);
fprintf('longest: %d\n', longest);
fprintf('size classes:%s\n', sprintf(' %d', classCounts));
fprintf('mean size: %.6f\n', meanSize);
fprintf('density: %.6f\n', density);
