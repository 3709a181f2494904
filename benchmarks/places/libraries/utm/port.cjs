const utm = require('utm');

const PLACES = { aachen: [50.77535, 6.08389], cape: [-33.92487, 18.42406], bergen: [60.39, 5.32] };
for (const [name, [latitude, longitude]] of Object.entries(PLACES)) {
  const { easting, northing, zoneNum, zoneLetter } = utm.fromLatLon(latitude, longitude);
  console.log(name, 'easting', easting);
  console.log(name, 'northing', northing);
  console.log(name, 'zone', zoneNum, zoneLetter);
}

const GRIDS = { north: [294409.0, 5628898.0, 32, 'U'], south: [761878.0, 6243186.0, 34, 'H'] };
for (const [name, grid] of Object.entries(GRIDS)) {
  const { latitude, longitude } = utm.toLatLon(...grid);
  console.log(name, 'latitude', latitude);
  console.log(name, 'longitude', longitude);
}
