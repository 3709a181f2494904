const SURFACES = [[61.5, 6.0, "crown"], [-44.6, 2.5, "flint"], [-129.9, 0.0, "air"]];
const CAUCHY = { crown: [1.5046, 0.0042], flint: [1.6432, 0.0102], air: [1.0, 0.0] };
const LINES = { blue: 0.4861, yellow: 0.5876, red: 0.6563 };

function index(glass, wavelength) {
  const [a, b] = CAUCHY[glass];
  return a + b / wavelength ** 2;
}

function trace(wavelength) {
  let height = 1.0;
  let slope = 0.0;
  let nIn = 1.0;
  for (const [radius, thickness, glass] of SURFACES) {
    const nOut = index(glass, wavelength);
    slope -= (height * (nOut - nIn)) / radius;
    height += (slope * thickness) / nIn;
    nIn = nOut;
  }
  return [-1 / slope, -height / slope];
}

const back = {};
for (const [colour, wavelength] of Object.entries(LINES)) {
  const [focal, distance] = trace(wavelength);
  back[colour] = distance;
  console.log(`${colour} focal length:`, focal);
  console.log(`${colour} back focus:`, back[colour]);
}
console.log("axial colour:", back.blue - back.red);
