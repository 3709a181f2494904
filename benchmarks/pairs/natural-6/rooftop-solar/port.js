// Hourly yield of a rooftop solar array over a year, with inverter clipping.
const { sin, cos, min, max, PI } = Math;
const radians = (degrees) => (degrees * PI) / 180;
const sum = (values) => values.reduce((a, b) => a + b, 0);

const LATITUDE = radians(44.5);
const TILT = radians(28);
const AZIMUTH = radians(15); // west of south
const PEAK_KW = 7.2;
const INVERTER_KW = 4.6;
const ALBEDO = 0.2;
const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const CLEARNESS = [0.48, 0.55, 0.63, 0.68, 0.74, 0.82, 0.88, 0.85, 0.76, 0.62, 0.5, 0.45];
const SKY_VIEW = (1 + cos(TILT)) / 2;
const GROUND_VIEW = (1 - cos(TILT)) / 2;

function sunDirection(day, hour) {
  const declination = radians(23.45 * sin((2 * PI * (284 + day)) / 365));
  const hourAngle = radians(15 * (hour - 12));
  const meridian = cos(declination) * cos(hourAngle);
  return {
    up: sin(LATITUDE) * sin(declination) + cos(LATITUDE) * meridian,
    south: sin(LATITUDE) * meridian - cos(LATITUDE) * sin(declination),
    west: cos(declination) * sin(hourAngle),
  };
}

function planeIrradiance({ up, south, west }, clearness) {
  if (up <= 0.02) return 0;
  const incidence = up * cos(TILT) + sin(TILT) * (south * cos(AZIMUTH) + west * sin(AZIMUTH));
  const clearBeam = 1353 * 0.7 ** ((1 / up) ** 0.678);
  const beam = clearBeam * clearness;
  const diffuse = clearBeam * (0.1 + 0.25 * (1 - clearness) * up);
  return beam * max(incidence, 0) + diffuse * SKY_VIEW + ALBEDO * (beam * up + diffuse) * GROUND_VIEW;
}

function simulateHour(day, hour, clearness) {
  const plane = planeIrradiance(sunDirection(day, hour), clearness);
  const ambient = 13 - 10 * cos((2 * PI * (day - 18)) / 365) + 5 * cos((PI * (hour - 15)) / 12);
  const cell = ambient + (plane * (45 - 20)) / 800;
  const available = 0.96 * PEAK_KW * (plane / 1000) * (1 - 0.0038 * (cell - 25));
  const delivered = min(available, INVERTER_KW);
  return { plane, cell, delivered, clipped: available - delivered };
}

function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  const mid = Math.floor(sorted.length / 2);
  return sorted.length % 2 ? sorted[mid] : (sorted[mid - 1] + sorted[mid]) / 2;
}

const hours = [];
const daily = [];
MONTH_DAYS.forEach((length, month) => {
  for (let i = 0; i < length; i++) {
    const day = daily.length + 1;
    const today = Array.from({ length: 24 }, (_, h) => simulateHour(day, h + 0.5, CLEARNESS[month]));
    hours.push(...today);
    daily.push(sum(today.map((h) => h.delivered)));
  }
  console.log(`month_${month + 1}_kwh ${sum(daily.slice(-length))}`);
});

const annual = sum(daily);
const insolation = sum(hours.map((h) => h.plane)) / 1000;
console.log(`annual_kwh ${annual}`);
console.log(`clipped_kwh ${sum(hours.map((h) => h.clipped))}`);
console.log(`performance_ratio ${annual / (PEAK_KW * insolation)}`);
console.log(`median_day_kwh ${median(daily)}`);
console.log(`hottest_cell ${max(...hours.map((h) => h.cell))}`);
