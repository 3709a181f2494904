% Grid fit of a point-lens microlensing event, and the lens that it implies.
1;

function u = separation(t, ev)
  u = hypot(ev.impact, (t - ev.peak) / ev.crossing);
end

function A = magnification(t, ev)
  u = separation(t, ev);
  A = (u.^2 + 2) ./ (u .* sqrt(u.^2 + 4));
end

function [chi2, source, blend] = linear_fit(A, flux, w)
  meanGain = dot(w, A) / sum(w);
  meanFlux = dot(w, flux) / sum(w);
  centred = A - meanGain;
  source = sum(w .* centred .* flux) / dot(w, centred.^2);
  blend = meanFlux - source * meanGain;
  chi2 = dot(w, (flux - source * A - blend).^2);
end

function best = grid_search(t, flux, w)
  best.chi2 = Inf;
  for peak = 2 + 0.25 * (0:5)
    for impact = 0.08 * 1.25 .^ (0:7)
      for crossing = 16:3:39
        ev = struct('peak', peak, 'impact', impact, 'crossing', crossing);
        [ev.chi2, ev.source, ev.blend] = linear_fit(magnification(t, ev), flux, w);
        if ev.chi2 < best.chi2
          best = ev;
        end
      end
    end
  end
end

function mass = lens_mass(thetaE, lensKpc)
  sourceKpc = 8.2;
  kappa = 8.144;
  parallax = 1 ./ lensKpc - 1 / sourceKpc;
  mass = thetaE^2 ./ (kappa * parallax);
end

days = [-38.0 -24.5 -15.2 -8.1 -3.4 0.6 2.9 5.3 9.8 16.4 27.0 44.5];
mags = [18.93 18.80 18.58 18.24 17.86 17.46 17.38 17.49 17.93 18.39 18.74 18.95];
errs = [0.04 0.035 0.03 0.025 0.02 0.015 0.015 0.02 0.02 0.03 0.035 0.05];
properMotion = 5.6;

flux = 10 .^ (-0.4 * (mags - 21));
sigma = flux .* errs * log(10) / 2.5;
fit = grid_search(days, flux, sigma .^ -2);
thetaE = properMotion * fit.crossing / 365.25;

printf('peak day %.11g\n', fit.peak);
printf('impact %.11g\n', fit.impact);
printf('crossing days %d\n', fit.crossing);
printf('reduced chi2 %.11g\n', fit.chi2 / (numel(days) - 5));
printf('source flux %.11g\n', fit.source);
printf('blend flux %.11g\n', fit.blend);
printf('top magnification %.11g\n', magnification(fit.peak, fit));
printf('einstein radius %.11g\n', thetaE);

distances = [2 4 6];
printf('mass at %d kpc %.11g\n', [distances; lens_mass(thetaE, distances)]);

epochs = [10 30 90];
u = separation(epochs, fit);
offset = thetaE * u ./ (u.^2 + 2);
printf('shift on day %d %.11g\n', [epochs; offset]);
