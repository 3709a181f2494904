1;

function img = make_image(radius)
  [c, r] = meshgrid(0:15, 0:11);
  inside = (r - 5).^2 + (c - 8).^2 <= radius^2;
  img = 40 + 130 * inside + mod(7 * r + 3 * c.^2, 45);
end

function strength = edge_strengths(img)
  sobel = [-1, 0, 1; -2, 0, 2; -1, 0, 1];
  gx = filter2(sobel, img, 'valid');
  gy = filter2(sobel', img, 'valid');
  strength = hypot(gx(:), gy(:));
end

function level = otsu(pixels)
  levels = unique(pixels);
  separation = zeros(numel(levels) - 1, 1);
  for k = 1:numel(separation)
    dark = pixels <= levels(k);
    gap = mean(pixels(dark)) - mean(pixels(~dark));
    separation(k) = nnz(dark) * nnz(~dark) * gap^2;
  end
  [~, best] = max(separation);
  level = levels(best);
end

for radius = 2:5
  img = make_image(radius);
  pixels = reshape(img', [], 1);
  edges = edge_strengths(img);
  level = otsu(pixels);
  printf('threshold_%d: %d\n', radius, level);
  printf('foreground_%d: %d\n', radius, nnz(pixels > level));
  printf('mean_edge_%d: %.17g\n', radius, mean(edges));
  printf('peak_edge_%d: %.17g\n', radius, max(edges));
  printf('sample_%d: %d\n', radius, pixels(71));
end
