% Monthly water balance of a hydropower reservoir over three years.
1;

function out = operate(cap, inflow, need, evap)
  dead_pool = 20;
  months = numel(inflow);
  S = zeros(1, months + 1);
  release = zeros(1, months);
  overflow = zeros(1, months);
  S(1) = 0.6 * cap;
  for t = 1:months
    lake_area = 0.9 * S(t) ^ 0.67;
    water = S(t) + inflow(t) - evap(t) * lake_area;
    goal = need(t);
    if S(t) < 0.3 * cap
      goal *= 0.8;
    end
    release(t) = min(goal, max(water - dead_pool, 0));
    overflow(t) = max(water - release(t) - cap, 0);
    S(t + 1) = water - release(t) - overflow(t);
  end
  head = 12 + 2.4 * sqrt((S(1:end-1) + S(2:end)) / 2);
  out.level = S(2:end);
  out.deficit = need - release;
  out.spill = overflow;
  out.energy = 2.725 * 0.88 * release .* head;
end

base_flow = [42, 55, 88, 120, 96, 51, 24, 15, 18, 27, 35, 40];
base_need = [30, 30, 35, 45, 58, 72, 80, 76, 55, 40, 32, 30];
base_evap = [0.02, 0.03, 0.05, 0.08, 0.12, 0.16, 0.19, 0.17, 0.12, 0.07, 0.03, 0.02];
wetness = [1.15, 0.62, 0.95];

years = numel(wetness);
inflow = kron(wetness, base_flow);
need = repmat(base_need, 1, years);
evap = repmat(base_evap, 1, years);

for cap = [150, 250, 400]
  sim = operate(cap, inflow, need, evap);
  spread = std(sim.level, 1);
  short = sim.deficit > 1e-9;
  reliability = 1 - mean(short);
  droughts = nnz(diff([0, short]) == 1);
  yearly = sum(sim.energy) / years;
  printf("capacity %d mean storage: %.3f\n", cap, mean(sim.level));
  printf("capacity %d storage spread: %.3f\n", cap, spread);
  printf("capacity %d reliability: %.4f\n", cap, reliability);
  printf("capacity %d droughts: %d\n", cap, droughts);
  printf("capacity %d worst deficit: %.3f\n", cap, max(sim.deficit));
  printf("capacity %d spilled: %.3f\n", cap, sum(sim.spill));
  printf("capacity %d yearly MWh: %.1f\n", cap, yearly);
end
