const { getPosition, getTimes } = require('suncalc');

const PLACES = { kyiv: [50.5, 30.5], perth: [-31.95, 115.86], quito: [-0.18, -78.47] };
for (const [name, [latitude, longitude]] of Object.entries(PLACES)) {
  const moment = new Date(Date.UTC(2024, 2, 5, 9, 20));
  const position = getPosition(moment, latitude, longitude);
  console.log(name, 'azimuth', position.azimuth);
  console.log(name, 'altitude', position.altitude);
  const times = getTimes(moment, latitude, longitude);
  for (const event of ['sunrise', 'dusk']) {
    console.log(name, event, times[event].getUTCHours() * 60 + times[event].getUTCMinutes());
  }
}
