const { Solar, ShouXingUtil: U } = require("lunar-javascript");

function show(label, value) {
  if (Array.isArray(value)) value.forEach((v, i) => show(`${label}.${i}`, v));
  else console.log(label, String(value));
}

[[1987, 7, 28, 9, 15, 0], [2024, 2, 10, 23, 30, 5], [1582, 10, 20, 6, 0, 0]].forEach((d, i) => {
  const s = Solar.fromYmdHms(...d);
  const m = s.getLunar();
  show(`julian${i}`, s.getJulianDay());
  show(`week${i}`, s.getWeek());
  show(`lunar${i}`, [m.getYear(), m.getMonth(), m.getDay()]);
  show(`cycle${i}`, [m.getYearGanIndex(), m.getMonthZhiIndex(), m.getDayGanIndex(), m.getTimeZhiIndex()]);
  show(`next_term${i}`, m.getNextJieQi().getSolar().getJulianDay());
  const n = s.next(400);
  show(`later${i}`, [n.getYear(), n.getMonth(), n.getDay()]);
});
[-1.3, 0.05, 0.2437].forEach((t, i) => {
  show(`sun${i}`, U.saLon(t, -1));
  show(`moon${i}`, U.mLon(t, -1));
  show(`delta_t${i}`, U.dtT(t * 36525));
  show(`term_time${i}`, U.saLonT(t * 628));
  show(`phase_time${i}`, U.msaLonT(t * 7771));
});
