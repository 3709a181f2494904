from lunar_python import Solar
from lunar_python.util import ShouXingUtil as U


def show(label, value):
    if isinstance(value, (list, tuple)):
        for i, v in enumerate(value):
            show(f"{label}.{i}", v)
    else:
        print(label, repr(value))


for i, d in enumerate([(1987, 7, 28, 9, 15, 0), (2024, 2, 10, 23, 30, 5), (1582, 10, 20, 6, 0, 0)]):
    s = Solar.fromYmdHms(*d)
    m = s.getLunar()
    show(f"julian{i}", s.getJulianDay())
    show(f"week{i}", s.getWeek())
    show(f"lunar{i}", [m.getYear(), m.getMonth(), m.getDay()])
    show(f"cycle{i}", [m.getYearGanIndex(), m.getMonthZhiIndex(), m.getDayGanIndex(), m.getTimeZhiIndex()])
    show(f"next_term{i}", m.getNextJieQi().getSolar().getJulianDay())
    n = s.next(400)
    show(f"later{i}", [n.getYear(), n.getMonth(), n.getDay()])
for i, t in enumerate([-1.3, 0.05, 0.2437]):
    show(f"sun{i}", U.saLon(t, -1))
    show(f"moon{i}", U.mLon(t, -1))
    show(f"delta_t{i}", U.dtT(t * 36525))
    show(f"term_time{i}", U.saLonT(t * 628))
    show(f"phase_time{i}", U.msaLonT(t * 7771))
