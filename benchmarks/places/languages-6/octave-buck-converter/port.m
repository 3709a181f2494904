% Losses and junction temperature of a diode-rectified buck converter.
1;

function [on, off, valley, crest] = waveform(c, iOut)
  duty = (c.vOut + c.vDiode) / (c.vIn + c.vDiode);
  swing = (c.vIn - c.vOut) * duty / (c.L * c.freq);
  % The scale is below one in discontinuous conduction.
  scale = min(1, sqrt(2 * iOut / swing));
  on = duty * scale;
  off = (1 - duty) * scale;
  valley = max(0, iOut - swing / 2);
  crest = valley + swing * scale;
end

function [loss, tj] = heat_switch(c, meanSq, switching)
  tj = repmat(c.ambient, size(meanSq));
  for pass = 1:12
    rHot = c.rOn * ((tj + 273.15) / 298.15) .^ 2.3;
    loss = meanSq .* rHot + switching;
    tj = c.ambient + c.thetaJA * loss;
  end
end

function op = operate(c, iOut)
  [on, off, valley, crest] = waveform(c, iOut);
  meanSq = (valley.^2 + valley .* crest + crest.^2) / 3;
  coilSq = (on + off) .* meanSq;
  delta = crest - valley;

  switching = 0.5 * c.vIn * c.freq * (valley * c.tRise + crest * c.tFall);
  [pSwitch, op.junction] = heat_switch(c, on .* meanSq, switching);
  pDiode = c.vDiode * off .* (valley + crest) / 2;
  pCoil = c.rCoil * coilSq + 0.031 * delta .^ 2.2;
  pCap = c.esr * (coilSq - iOut.^2);
  pGate = c.qGate * c.vGate * c.freq;
  pOut = c.vOut * iOut;

  op.duty = on;
  op.efficiency = 100 * pOut ./ (pOut + pSwitch + pDiode + pCoil + pCap + pGate);
  op.ripple = 1000 * delta * hypot(c.esr, 1 / (8 * c.freq * c.C));
end

circuit = struct( ...
  'vIn', 24, 'vOut', 5, 'freq', 350e3, 'L', 12e-6, 'C', 47e-6, ...
  'rOn', 0.042, 'rCoil', 0.028, 'esr', 0.011, 'vDiode', 0.45, ...
  'tRise', 14e-9, 'tFall', 9e-9, 'qGate', 11e-9, 'vGate', 7.5, ...
  'thetaJA', 62, 'ambient', 40);
loads = [0.1 0.35 1.2 3.0 5.5];

op = operate(circuit, loads);
for k = 1:numel(loads)
  printf('point %d duty %.11g\n', k, op.duty(k));
  printf('point %d efficiency %.11g\n', k, op.efficiency(k));
  printf('point %d junction %.11g\n', k, op.junction(k));
  printf('point %d ripple %.11g\n', k, op.ripple(k));
end
[~, best] = max(op.efficiency);
printf('best load %.11g\n', loads(best));
printf('efficiency spread %.11g\n', std(op.efficiency, 1));
