% Stance-phase measures of one walking step recorded on a force plate.
1;

function cells = remove_offsets(raw, quiet)
  cells = raw - mean(raw(1:quiet, :));
end

function cop = centre_of_pressure(cells)
  half_size = [0.20, 0.30];
  corners = [-1 1; 1 1; -1 -1; 1 -1] .* half_size;
  cop = cells * corners ./ sum(cells, 2);
end

function [first, second] = find_humps(force)
  half = floor(numel(force) / 2);
  [~, first] = max(force(1:half));
  [~, offset] = max(force(half+1:end));
  second = half + offset;
end

function [travelled, fastest, heading] = progression(cop, rate)
  steps = vecnorm(diff(cop), 2, 2);
  travelled = sum(steps);
  fastest = max(steps) * rate;
  chord = cop(end, :) - cop(1, :);
  heading = atan2d(chord(1), chord(2));
end

body_weight = 71.5 * 9.81;
rate = 25;

% Newtons on the four corner cells: front left, front right, rear left, rear right.
raw = [  3   1   4   2;    2   3   5   1;    4   2   3   3
        48  55 102 118;  121 139 204 231;  158 180 222 249
       166 185 193 214;  151 163 148 160;  149 156 122 129
       178 181 121 124;  226 221 128 125;  268 252 131 122
       274 247 116 104;  192 165  70  61;   71  58  24  19
         9   6   6   4;    3   2   4   2];

cells = remove_offsets(raw, 3);
stance = cells(sum(cells, 2) > 20, :);
force = sum(stance, 2) / body_weight;
[first, second] = find_humps(force);
cop = centre_of_pressure(stance);
[travelled, fastest, heading] = progression(cop, rate);

out.stance_s = numel(force) / rate;
out.heel_peak = force(first);
out.push_peak = force(second);
out.valley = min(force(first:second));
out.push_time_s = (second - 1) / rate;
out.loading_rate = max(diff(force)) * rate;
out.impulse = trapz(force) / rate;
out.path_mm = 1000 * travelled;
out.fastest = fastest;
out.angle_deg = heading;
out.sway_mm = 1000 * std(cop(:, 1), 1);

for [value, label] = out
  printf('%s %.10g\n', label, value);
end
