1;

function lengths = run_lengths(cells)
  edges = diff([0, cells(:)', 0]);
  lengths = find(edges < 0) - find(edges > 0);
end

function options = layouts(clues, width)
  patterns = dec2bin(0:2^width - 1) - "0";
  pattern_runs = cellfun(@run_lengths, num2cell(patterns, 2), "UniformOutput", false);
  keys = cellfun(@(r) char(r + "0"), pattern_runs, "UniformOutput", false);
  options = cell(1, numel(clues));
  for k = 1:numel(clues)
    options{k} = patterns(strcmp(keys, char(clues{k} + "0")), :);
  end
end

function spare = slack(clue, width)
  spare = width - (sum(clue) + numel(clue) - 1);
end

function forced = overlap(clue, width)
  forced = sum(max(0, clue - slack(clue, width)));
end

% Narrows every row of the board and returns the board transposed.
function [board, options] = sweep(board, options)
  for k = 1:rows(board)
    known = board(k, :);
    fits = options{k}(all(known < 0 | options{k} == known, 2), :);
    agreed = all(fits == 1, 1) | all(fits == 0, 1);
    board(k, agreed) = any(fits(:, agreed), 1);
    options{k} = fits;
  end
  board = board';
end

picture = ["..###..."; ".##.##.."; ".#####.#"; "..##..##"; "#.####.."; "###..#.#"; ".#..###."] == "#";
[height, width] = size(picture);
row_clues = cellfun(@run_lengths, num2cell(picture, 2), "UniformOutput", false);
col_clues = cellfun(@run_lengths, num2cell(picture, 1), "UniformOutput", false);
row_options = layouts(row_clues, width);
col_options = layouts(col_clues, height);

for k = 1:height
  printf("row %d layouts %d overlap %d\n", k, rows(row_options{k}), overlap(row_clues{k}, width));
end
col_slack = cellfun(@(clue) slack(clue, height), col_clues);
printf("column slack %d\n", sum(col_slack));

board = -ones(height, width);
for turn = 1:4
  [board, row_options] = sweep(board, row_options);
  [board, col_options] = sweep(board, col_options);
  solved = nnz(board >= 0);
  remaining = sum(cellfun(@rows, [row_options, col_options]));
  printf("round %d known %d options %d\n", turn, solved, remaining);
end

filled = find(board' == 1) - 1;
printf("signature %d\n", mod(sumsq(filled), 1009));
