% How often people admit to a sensitive act, from a forced-response dice survey.
1;

function P = design_matrix(forced)
  truthful = 1 - sum(forced);
  P = truthful * eye(numel(forced)) + repmat(forced, 1, numel(forced));
end

function shares = estimate_shares(P, counts)
  rounds = 60;
  shares = repmat(0.25, 4, 1);
  for k = 1:rounds
    said = P * shares;
    shares = shares .* (P' * (counts ./ said)) / sum(counts);
  end
end

function m = margin_of_error(counts, forced)
  total = sum(counts);
  denial = counts(1) / total;
  std_error = sqrt(denial * (1 - denial) / (total - 1));
  m = 1.96 * std_error / (1 - sum(forced));
end

function epsilon = privacy_loss(P)
  ratios = max(P, [], 2) ./ min(P, [], 2);
  epsilon = max(log(ratios));
end

function g2 = deviance(P, shares, counts)
  expected = sum(counts) * P * shares;
  g2 = 2 * dot(counts, log(counts ./ expected));
end

answers = {"never", "once", "yearly", "monthly"};
groups = {"students", "workers", "retired"};
tallies = [231, 104, 71, 44
           512, 139, 83, 61
           268,  41, 19, 14]';
forced = [0.10; 0.07; 0.05; 0.03];
acts = [0, 1, 4, 15];

P = design_matrix(forced);
pooled = estimate_shares(P, sum(tallies, 2));
printf("privacy loss %.11g\n", privacy_loss(P));
for a = 1:numel(answers)
  printf("pooled %s %.11g\n", answers{a}, pooled(a));
end

for g = 1:numel(groups)
  counts = tallies(:, g);
  shares = estimate_shares(P, counts);
  prevalence = sum(shares(2:end));
  risk = P(end, end) * shares(end) / (P(end, :) * shares);
  printf("%s prevalence %.11g\n", groups{g}, prevalence);
  printf("%s margin %.11g\n", groups{g}, margin_of_error(counts, forced));
  printf("%s acts per head %.11g\n", groups{g}, acts * shares);
  printf("%s deviance from pooled %.11g\n", groups{g}, deviance(P, pooled, counts));
  printf("%s risk after top answer %.11g\n", groups{g}, risk);
end
