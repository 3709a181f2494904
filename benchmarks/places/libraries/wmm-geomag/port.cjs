const geomagnetism = require("geomagnetism");

const SITES = [[47.62, -122.35, 0.1, 2026], [-33.87, 151.21, 10.0, 2027], [64.15, -21.94, 2.5, 2028], [-12.05, -77.04, 100.0, 2029]];
SITES.forEach(([lat, lon, km, year], i) => {
  const field = geomagnetism.model(new Date(Date.UTC(year, 0, 1))).point([lat, lon, km]);
  for (const label of ["x", "y", "z", "h", "f", "decl", "incl"]) console.log(`site${i}.${label} ${field[label]}`);
});
