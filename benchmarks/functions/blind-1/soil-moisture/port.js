function irrigationDays(rainMm, evapMm, capacityMm) {
  if (rainMm.length !== evapMm.length) {
    throw new RangeError("series must have the same length");
  }
  let water = capacityMm;
  const days = [];
  rainMm.forEach((rain, day) => {
    water = Math.min(capacityMm, water + rain) - evapMm[day];
    if (water < 0.5 * capacityMm) {
      days.push(day);
      water = capacityMm;
    }
  });
  return days;
}

module.exports = { irrigationDays };
