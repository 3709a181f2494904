import { CalculationMethod, Coordinates, PrayerTimes } from 'adhan';

const PLACES = { raleigh: [35.775, -78.6336, 7, 12], jakarta: [-6.2088, 106.8456, 1, 26] };
for (const [name, [latitude, longitude, month, day]] of Object.entries(PLACES)) {
  const method = CalculationMethod.MuslimWorldLeague();
  const times = new PrayerTimes(new Coordinates(latitude, longitude), new Date(2021, month - 1, day), method);
  for (const prayer of ['fajr', 'sunrise', 'dhuhr', 'asr', 'maghrib', 'isha']) {
    const time = times[prayer];
    console.log(name, prayer, time.getUTCHours() * 60 + time.getUTCMinutes());
  }
}
