% Forward pass of one causal self-attention block, scored on the next token.
1;

function W = weights(n_rows, n_cols, seed)
  [r, c] = ndgrid(0:n_rows - 1, 0:n_cols - 1);
  W = (mod(seed + 7 * r + 13 * c + 5 * r .* c, 23) - 11) / 20;
end

function P = softmax_rows(Z)
  E = exp(Z - max(Z, [], 2));
  P = E ./ sum(E, 2);
end

function Y = layer_norm(X)
  centred = X - mean(X, 2);
  Y = centred ./ sqrt(var(X, 1, 2) + 1e-5);
end

function PE = positions(n, width)
  angles = (0:n - 1)' ./ 100 .^ ((0:2:width - 2) / width);
  PE = zeros(n, width);
  PE(:, 1:2:end) = sin(angles);
  PE(:, 2:2:end) = cos(angles);
end

function [update, focus] = attend(X, heads)
  [n, width] = size(X);
  Q = X * weights(width, width, 2);
  K = X * weights(width, width, 9);
  V = X * weights(width, width, 17);
  dk = width / heads;
  future = triu(true(n), 1);
  mixed = zeros(n, width);
  focus = zeros(1, heads);
  for h = 1:heads
    cols = (h - 1) * dk + (1:dk);
    scores = Q(:, cols) * K(:, cols)' / sqrt(dk);
    scores(future) = -Inf;
    A = softmax_rows(scores);
    mixed(:, cols) = A * V(:, cols);
    focus(h) = mean(max(A, [], 2));
  end
  update = mixed * weights(width, width, 4);
end

tokens = [3, 0, 4, 1, 1, 5, 2, 0];
vocab = 6;
width = 8;
heads = 2;

inputs = tokens(1:end - 1) + 1;
targets = tokens(2:end) + 1;
n = numel(inputs);
embedding = weights(vocab, width, 1);

X = embedding(inputs, :) + positions(n, width);
[update, focus] = attend(layer_norm(X), heads);
hidden = layer_norm(X + update);
chances = softmax_rows(hidden * embedding');
losses = -log(chances(sub2ind(size(chances), 1:n, targets)));

printf('head %d focus: %.11f\n', [0:heads - 1; focus]);
printf('step %d loss: %.11f\n', [0:n - 1; losses]);
printf('update norm: %.10f\n', norm(update, 'fro'));
printf('perplexity: %.10f\n', exp(mean(losses)));
