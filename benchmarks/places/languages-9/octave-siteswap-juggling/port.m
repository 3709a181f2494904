% Check and describe juggling patterns written in siteswap notation.
1;

function throws = parse_pattern(text)
  throws = text - '0';
  high = isalpha(text);
  throws(high) = text(high) - 'a' + 10;
end

function target = landings(throws)
  period = numel(throws);
  target = mod((0:period-1) + throws, period) + 1;
end

function n = count_collisions(throws)
  n = numel(throws) - numel(unique(landings(throws)));
end

% Bit mask of the coming beats on which a ball in the air lands.
function mask = juggling_state(throws)
  back = 1:max(throws);
  thrown = throws(mod(-back, numel(throws)) + 1);
  due = thrown - back;
  due = unique(due(due >= 0));
  mask = sum(2 .^ due);
end

function count = count_orbits(throws)
  target = landings(throws);
  seen = false(size(throws));
  count = 0;
  while ~all(seen)
    beat = find(~seen, 1);
    count += 1;
    while ~seen(beat)
      seen(beat) = true;
      beat = target(beat);
    end
  end
end

function apex = mean_apex(throws, beat_time, dwell)
  airborne = throws(throws > 2);
  flights = (airborne - dwell) * beat_time;
  apex = mean(9.81 * flights .^ 2 / 8);
end

patterns = {'531', '97531', 'b4444441', '7531', '6424', 'a6661', '5432'};
beat_time = 0.22;
dwell = 1.3;

for n = 1:numel(patterns)
  throws = parse_pattern(patterns{n});
  balls = floor(sum(throws) / numel(throws));
  printf('p%d_collisions %d\n', n, count_collisions(throws));
  printf('p%d_balls %d\n', n, balls);
  printf('p%d_state %d\n', n, juggling_state(throws));
  printf('p%d_orbits %d\n', n, count_orbits(throws));
  printf('p%d_apex %.10f\n', n, mean_apex(throws, beat_time, dwell));
end
