/* Cotton staple statistics and ring-frame settings for three yarn counts. */
#include <math.h>
#include <stdio.h>

#define N_GROUPS 9
#define FIBRE_TEX 0.165
#define RING_MM 42.0
#define COP_GRAMS 62.0

static const int length_mm[N_GROUPS] = {6, 10, 14, 18, 22, 26, 30, 34, 38};
static const double mass_mg[N_GROUPS] = {3.1, 4.8, 7.4, 11.2, 17.9, 24.6, 20.3, 8.5, 2.2};

static const struct yarn {
    const char *name;
    int count;
    double multiplier;
    int rpm;
} yarns[] = {
    {"denim", 12, 4.6, 11500},
    {"jersey", 28, 3.6, 16500},
    {"poplin", 45, 4.1, 19000},
};

struct staple {
    double by_weight, by_number, short_percent, quartile;
};

/* The length that the longest `wanted` milligrams of fibre exceed. */
static double length_exceeded_by(double wanted)
{
    int g = N_GROUPS - 1;

    while (g > 0 && mass_mg[g] < wanted)
        wanted -= mass_mg[g--];
    return length_mm[g] + 2.0 - 4.0 * wanted / mass_mg[g];
}

static struct staple staple_stats(void)
{
    double total = 0, moment = 0, number = 0, short_mass = 0;

    for (int g = 0; g < N_GROUPS; g++) {
        total += mass_mg[g];
        moment += length_mm[g] * mass_mg[g];
        number += mass_mg[g] / length_mm[g];
        if (length_mm[g] < 14)
            short_mass += mass_mg[g];
    }
    return (struct staple){
        .by_weight = moment / total,
        .by_number = total / number,
        .short_percent = 100.0 * short_mass / total,
        .quartile = length_exceeded_by(0.25 * total),
    };
}

static double helix_angle(double tex, double tpm)
{
    double diameter = sqrt(4.0 * tex * 1e-6 / (M_PI * 1520.0 * 0.58));
    return atan(M_PI * diameter * tpm);
}

static double tenacity(double angle, double staple_mm, double fibres)
{
    double grip = sqrt(staple_mm) * sin(angle) * pow(fibres, 0.25);
    double c = cos(angle);
    return 29.0 * c * c * (1.0 - 1.9 / grip);
}

static double grams_per_hour(double tex, int rpm, double tpm)
{
    double fill_minutes = COP_GRAMS * 1000.0 / (tex * rpm / tpm);
    return COP_GRAMS * 60.0 / (fill_minutes + 3.5);
}

static void report_yarn(const struct yarn *y, const struct staple *st)
{
    double tex = 590.5 / y->count;
    double tpm = y->multiplier * sqrt(y->count) / 0.0254;
    double fibres = tex / FIBRE_TEX;
    double angle = helix_angle(tex, tpm);
    double strength = tenacity(angle, st->by_weight, fibres);
    double revs_per_second = y->rpm / 60.0;

    printf("%s helix_degrees %.12g\n", y->name, angle * 180.0 / M_PI);
    printf("%s limit_cv %.12g\n", y->name, 106.0 / sqrt(fibres));
    printf("%s tenacity %.12g\n", y->name, strength);
    printf("%s traveller_speed %.12g\n", y->name, M_PI * RING_MM / 1000.0 * revs_per_second);
    printf("%s grams_per_hour %.12g\n", y->name, grams_per_hour(tex, y->rpm, tpm));
}

int main(void)
{
    const struct staple st = staple_stats();

    printf("mean_length_by_weight %.12g\n", st.by_weight);
    printf("mean_length_by_number %.12g\n", st.by_number);
    printf("short_fibre_percent %.12g\n", st.short_percent);
    printf("upper_quartile_length %.12g\n", st.quartile);
    for (size_t i = 0; i < sizeof yarns / sizeof *yarns; i++)
        report_yarn(&yarns[i], &st);
    return 0;
}
