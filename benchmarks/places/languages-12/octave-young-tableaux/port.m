% Robinson-Schensted insertion of words, and counts of tableaux of the resulting shapes.
1;

function [tableau, bumps] = insert_word(word)
  tableau = {};
  bumps = 0;
  for value = word - 'a' + 1
    r = 1;
    while r <= numel(tableau)
      at = find(tableau{r} > value, 1);
      if isempty(at)
        break;
      end
      displaced = tableau{r}(at);
      tableau{r}(at) = value;
      value = displaced;
      bumps += 1;
      r += 1;
    end
    if r > numel(tableau)
      tableau{r} = value;
    else
      tableau{r}(end + 1) = value;
    end
  end
end

function [standard, semistandard] = count_tableaux(shape, alphabet)
  diagram = shape(:) >= (1:shape(1));
  heights = sum(diagram, 1)';
  widths = shape(:);
  [r, c] = find(diagram);
  arms = widths(r) - c;
  legs = heights(c) - r;
  hooks = prod(arms + legs + 1);
  standard = round(factorial(sum(shape)) / hooks);
  semistandard = round(prod(alphabet + c - r) / hooks);
end

function total = major_index(sequence)
  total = sum(find(diff(sequence) < 0));
end

words = {'mississippi', 'thermodynamics', 'combinatorial', 'parallelepiped'};
alphabet = 7;

for k = 1:numel(words)
  word = words{k};
  [tableau, bumps] = insert_word(word);
  shape = cellfun(@numel, tableau);
  [standard, semistandard] = count_tableaux(shape, alphabet);
  reading = [tableau{end:-1:1}];
  first_column = cellfun(@(row) row(1), tableau);

  printf('%s longest run: %d\n', word, shape(1));
  printf('%s bumps: %d\n', word, bumps);
  printf('%s standard: %d\n', word, standard);
  printf('%s semistandard: %d\n', word, semistandard);
  printf('%s major index: %d\n', word, major_index(reading));
  printf('%s first column sum: %d\n', word, sum(first_column));
  printf('%s plancherel: %.12g\n', word, standard ^ 2 / factorial(numel(word)));
end
