const codes = new (require('open-location-code').OpenLocationCode)();

const PLACES = { zurich: [47.36559, 8.524997, 11], lima: [-12.0464, -77.0428, 10], tanna: [-18.24163217, 168.44193731, 13] };
for (const [name, [latitude, longitude, length]] of Object.entries(PLACES)) {
  const code = codes.encode(latitude, longitude, length);
  const area = codes.decode(code);
  const short = codes.shorten(code, latitude + 0.011, longitude - 0.007);
  const whole = codes.recoverNearest(short, latitude - 0.013, longitude + 0.004);
  console.log(name, 'code', code, short, whole);
  console.log(name, 'centre', area.latitudeCenter.toFixed(10), area.longitudeCenter.toFixed(10));
  console.log(name, 'height', (area.latitudeHi - area.latitudeLo).toFixed(10));
  console.log(name, 'recovered', codes.decode(whole).longitudeLo.toFixed(10));
}
