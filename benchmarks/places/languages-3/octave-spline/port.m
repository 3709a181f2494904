% Natural cubic spline through a measured river cross-section.
1;

function m = second_derivatives(x, y)
  dx = diff(x);
  grad = diff(y) ./ dx;
  inner = dx(2:end-1);
  centre = 2 * (dx(1:end-1) + dx(2:end));
  A = diag(centre) + diag(inner, 1) + diag(inner, -1);
  b = 6 * diff(grad);
  m = [0; A \ b; 0];
end

function yq = spline_at(x, y, m, xq)
  k = min(max(lookup(x, xq), 1), numel(x) - 1);
  span = x(k + 1) - x(k);
  v = (xq - x(k)) ./ span;
  u = 1 - v;
  bend = ((u .^ 3 - u) .* m(k) + (v .^ 3 - v) .* m(k + 1)) .* span .^ 2 / 6;
  yq = u .* y(k) + v .* y(k + 1) + bend;
end

station = [0.0; 1.5; 3.5; 5.0; 8.0; 10.5; 12.0; 15.0];
depth = [0.0; 0.82; 1.94; 2.61; 2.35; 1.48; 1.12; 0.0];

m = second_derivatives(station, depth);
printf("curvature at %.1f: %.5f\n", [station(2:end-1), m(2:end-1)]');
probes = [0.7; 2.5; 6.2; 9.0; 11.3; 14.0];
sounded = spline_at(station, depth, m, probes);
printf("depth at %.1f: %.5f\n", [probes, sounded]');

correction = sum(diff(station) .^ 3 .* (m(1:end-1) + m(2:end))) / 24;
section = trapz(station, depth) - correction;
xs = linspace(station(1), station(end), 61)';
bed = spline_at(station, depth, m, xs);
wetted = sum(hypot(diff(xs), diff(bed)));
radius = section / wetted;
flow = section * radius ^ (2 / 3) * sqrt(0.0008) / 0.035;
[deepest, where] = max(bed);
printf("deepest point: %.4f at %.2f\n", deepest, xs(where));
printf("area: %.4f\n", section);
printf("wetted perimeter: %.4f\n", wetted);
printf("discharge: %.4f\n", flow);
