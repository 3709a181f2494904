const { Hsluv } = require('hsluv');

const conv = new Hsluv();
function show(label, space, channels) {
  for (const channel of channels) console.log(label, channel, conv[`${space}_${channel}`]);
}

for (const [name, code] of Object.entries({ rust: '#b7410e', steel: '#4682b4', dark: '#02060a' })) {
  conv.hex = code;
  conv.hexToRgb();
  conv.rgbToXyz();
  show(`${name} xyz`, 'xyz', 'xyz');
  conv.xyzToLuv();
  conv.luvToLch();
  show(`${name} lch`, 'lch', 'lch');
  conv.hexToHsluv();
  show(`${name} hsluv`, 'hsluv', 'hsl');
  conv.hexToHpluv();
  show(`${name} hpluv`, 'hpluv', 'hpl');
}

for (const [name, colour] of Object.entries({ green: [130.0, 80.0, 60.0], violet: [285.5, 45.0, 6.5] })) {
  [conv.hsluv_h, conv.hsluv_s, conv.hsluv_l] = colour;
  conv.hsluvToRgb();
  show(`${name} from-hsluv`, 'rgb', 'rgb');
  [conv.hpluv_h, conv.hpluv_p, conv.hpluv_l] = colour;
  conv.hpluvToRgb();
  show(`${name} from-hpluv`, 'rgb', 'rgb');
  conv.hsluvToHex();
  console.log(name, 'hex', conv.hex);
}
