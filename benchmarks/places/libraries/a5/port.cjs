const a5 = require("a5-js");

function show(label, value) {
  if (Array.isArray(value)) value.forEach((v, i) => show(`${label}.${i}`, v));
  else console.log(label, String(value));
}

[[-3.7038, 40.4168, 5], [151.2093, -33.8688, 9], [-70.25, 78.5, 3], [36.82, -1.29, 12]].forEach(([lon, lat, res], i) => {
  const cell = a5.lonLatToCell([lon, lat], res);
  show(`cell${i}`, [cell >> 32n, cell & 0xffffffffn]);
  show(`resolution${i}`, a5.getResolution(cell));
  show(`centre${i}`, a5.cellToLonLat(cell));
  show(`boundary${i}`, a5.cellToBoundary(cell, { closedRing: false, segments: 1 }));
  show(`parent${i}`, a5.cellToLonLat(a5.cellToParent(cell)));
  show(`child${i}`, a5.cellToLonLat(a5.cellToChildren(cell)[2]));
  show(`area${i}`, a5.cellArea(res));
  show(`cells${i}`, a5.getNumCells(res));
});
