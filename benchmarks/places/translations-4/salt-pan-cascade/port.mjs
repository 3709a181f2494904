const EVAPORATION = [0.061, 0.074, 0.048, 0.083, 0.079, 0.055, 0.068, 0.071];
const SEA_SALT = 35.2;
const INTAKE = 90;
const PASS_ON = 0.22;

function season() {
  const pans = [400, 260, 150].map((w) => ({ water: w, salt: w * SEA_SALT }));
  let harvest = 0;
  for (const rate of EVAPORATION) {
    let water = INTAKE;
    let salt = INTAKE * SEA_SALT;
    for (const pan of pans) {
      pan.water += water;
      pan.salt += salt;
      pan.water *= 1 - rate;
      [water, salt] = [pan.water * PASS_ON, pan.salt * PASS_ON];
      pan.water -= water;
      pan.salt -= salt;
    }
    harvest += salt;
  }
  return [pans, harvest];
}

const [pans, harvest] = season();
pans.forEach((pan, i) => {
  console.log(`pan ${i + 1} volume:`, pan.water);
  console.log(`pan ${i + 1} salinity:`, pan.salt / pan.water);
});
console.log("harvest tonnes:", harvest / 1000);
