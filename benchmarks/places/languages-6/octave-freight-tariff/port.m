% Air-freight quotes from booking lines: chargeable weight, rate breaks and surcharges.
1;

function b = parse_booking(line)
  fields = strsplit(line, '|');
  b.port = fields{1};
  b.pieces = str2double(fields{2});
  b.sides = str2double(strsplit(fields{3}, 'x'));
  b.kilos = str2double(fields{4});
  b.kind = fields{5};
end

function kg = chargeable(b)
  volumetric = prod(b.sides) / 6000;
  kg = ceil(2 * b.pieces * max(b.kilos, volumetric)) / 2;
end

function cents = freight_cents(rates, kg)
  breaks = [0 45 100 300];
  minimum = 7500;
  offers = rates .* max(kg, breaks);
  cents = max(minimum, floor(min(offers)));
end

function cents = surcharge_cents(b, kg)
  oversize = 1800 * b.pieces * any(b.sides > 160);
  screening = 350 * (1 + floor((b.pieces - 1) / 4));
  cents = oversize + screening + fix(62 * kg);
end

lines = {'NRT|3|60x40x35|12.5|GEN', 'GRU|1|120x80x95|88.0|DGR', ...
         'JFK|6|45x30x30|14.2|PER', 'NRT|2|165x50x40|61.3|GEN', ...
         'JFK|1|30x20x15|2.1|VAL', 'GRU|9|55x45x40|31.0|PER', ...
         'JFK|4|160x60x52|38.4|GEN', 'NRT|1|70x55x60|27.0|DGR'};
rates.JFK = [520 410 335 280];
rates.NRT = [690 545 450 385];
rates.GRU = [745 610 495 430];
classPercent = containers.Map({'GEN', 'PER', 'DGR', 'VAL'}, [100 115 150 200]);

bookings = cellfun(@parse_booking, lines);
cents = zeros(numel(bookings), 1);
for k = 1:numel(bookings)
  b = bookings(k);
  kg = chargeable(b);
  rated = floor(freight_cents(rates.(b.port), kg) * classPercent(b.kind) / 100);
  cents(k) = rated + surcharge_cents(b, kg);
  printf('booking %d weight %.10f\n', k, kg);
  printf('booking %d cents %d\n', k, cents(k));
end

[ports, ~, lane] = unique({bookings.port});
gross = [bookings.pieces] .* [bookings.kilos];
paid = accumarray(lane(:), cents);
carried = accumarray(lane(:), gross(:));
for k = 1:numel(ports)
  printf('%s revenue %d\n', ports{k}, paid(k));
  printf('%s yield %.10f\n', ports{k}, paid(k) / 100 / carried(k));
end
