const readings = [
  ["harbour", 31.5, 4.1], ["centre", 48.2, 1.9], ["park", 12.4, 2.6],
  ["harbour", null, 5.3], ["centre", 55.1, 1.2], ["park", 15.9, 3.0],
  ["harbour", 27.8, 6.1], ["centre", null, 2.4], ["park", 11.3, 3.3],
  ["centre", 41.7, 2.8], ["harbour", 36.2, 3.4],
].map(([station, pm10, wind]) => ({ station, pm10, wind }));
const LIMIT = 30;

const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;

const stations = [...new Set(readings.map((r) => r.station))].sort();
const summary = stations.map((station) => {
  const group = readings.filter((r) => r.station === station);
  return {
    station,
    rows: group.length,
    pm10: mean(group.map((r) => r.pm10)),
    wind: Math.max(...group.map((r) => r.wind)),
  };
});
for (const { station, rows, pm10, wind } of summary) {
  console.log(`${station}: rows ${rows} pm10 ${pm10.toFixed(2)} wind ${wind.toFixed(1)}`);
}
console.log("stations over limit:", summary.filter((s) => s.pm10 > LIMIT).length);
console.log("readings over limit:", readings.filter((r) => r.pm10 > LIMIT).length);
