/* Cut, fill and haul quantities for earthworks. */
#include <math.h>
#include <stdio.h>

struct section { int chainage; double ground, formation; };
struct volumes { double cut, fill; };

static const struct section sections[] = {
    {0, 101.2, 100.4},   {40, 103.9, 100.9},  {75, 104.6, 101.3},
    {120, 102.5, 101.8}, {160, 100.1, 102.3}, {210, 98.7, 102.9},
    {245, 100.4, 103.3}, {300, 103.1, 104.0}, {340, 107.3, 104.4},
    {385, 109.2, 104.9}, {430, 106.8, 105.5}, {470, 105.2, 105.9},
};
#define NSECTIONS (sizeof sections / sizeof sections[0])

static const double WIDTH = 9.5, SHRINKAGE = 0.88;
static const double CUT_BATTER = 1.5, FILL_BATTER = 2.0;

static double area(double depth)
{
    if (depth > 0)
        return depth * (WIDTH + CUT_BATTER * depth);
    return -depth * (WIDTH - FILL_BATTER * depth);
}

static void add_prismoid(struct volumes *v, double d0, double d1, double len)
{
    double mid = (d0 + d1) / 2;
    double vol = len * (area(d0) + 4 * area(mid) + area(d1)) / 6;
    if (mid > 0)
        v->cut += vol;
    else
        v->fill += vol;
}

static struct volumes bay_volumes(const struct section *a, const struct section *b)
{
    struct volumes v = {0, 0};
    double len = b->chainage - a->chainage;
    double d0 = a->ground - a->formation;
    double d1 = b->ground - b->formation;
    if (d0 * d1 >= 0) {
        add_prismoid(&v, d0, d1, len);
    } else {
        double split = len * d0 / (d0 - d1);
        add_prismoid(&v, d0, 0, split);
        add_prismoid(&v, 0, d1, len - split);
    }
    return v;
}

static double haul(double m0, double m1, double len)
{
    if (m0 * m1 >= 0)
        return len * fabs(m0 + m1) / 2;
    return len * (m0 * m0 + m1 * m1) / (2 * fabs(m0 - m1));
}

int main(void)
{
    struct volumes total = {0, 0};
    double mass = 0, moved = 0;

    for (const struct section *s = sections + 1; s < sections + NSECTIONS; s++) {
        struct volumes bay = bay_volumes(s - 1, s);
        double next = mass + bay.cut - bay.fill / SHRINKAGE;
        moved += haul(mass, next, s->chainage - s[-1].chainage);
        mass = next;
        total.cut += bay.cut;
        total.fill += bay.fill;
        printf("ordinate_%d %.10g\n", s->chainage, mass);
    }

    long loads = (long)ceil(fabs(mass) * 1.25 / 14);
    double cost = 4.2 * total.cut + 2.75 * total.fill + 0.006 * moved + 38 * loads;
    printf("cut %.10g\nfill %.10g\n", total.cut, total.fill);
    printf("haul %.10g\n", moved);
    printf("loads %ld\n", loads);
    printf("cost %.10g\n", cost);
    return 0;
}
