const astronomy = require('astronomy-engine');
const { Body } = astronomy;

function show(label, result, ...fields) {
  for (const field of fields) console.log(label, field, result[field]);
}

const observer = new astronomy.Observer(51.4779, -0.0015, 46.0);
for (const [name, days] of Object.entries({ past: -4321.25, recent: 8864.75 })) { // days since J2000
  const time = astronomy.MakeTime(days);
  console.log(name, 'tt', time.tt);
  console.log(name, 'sidereal', astronomy.SiderealTime(time));
  show(`${name} moon`, astronomy.GeoMoon(time), 'x', 'y', 'z');
  show(`${name} jupiter`, astronomy.HelioVector(Body.Jupiter, time), 'x', 'y', 'z');
  show(`${name} sun`, astronomy.SunPosition(time), 'elon', 'elat');
  const mars = astronomy.Equator(Body.Mars, time, observer, true, true);
  show(`${name} mars`, mars, 'ra', 'dec', 'dist');
  const sky = astronomy.Horizon(time, observer, mars.ra, mars.dec, 'normal');
  show(`${name} mars`, sky, 'azimuth', 'altitude');
  show(`${name} venus`, astronomy.Illumination(Body.Venus, time), 'mag', 'phase_angle');
  console.log(name, 'moon phase', astronomy.MoonPhase(time));
}
