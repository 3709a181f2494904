/* Antibiotic doses adjusted for body size and kidney function. */
#include <math.h>
#include <stdio.h>

#define COUNT(a) (sizeof(a) / sizeof((a)[0]))

typedef enum { MALE, FEMALE } Sex;

typedef struct {
    const char *id;
    Sex sex;
    int age, height_cm;
    double weight_kg, creatinine;
} Patient;

typedef struct {
    double k_elim, volume;
} Kinetics;

static const Patient ward[] = {
    {"adams", MALE, 54, 181, 84.0, 1.1},
    {"baker", FEMALE, 71, 158, 92.5, 1.4},
    {"chen", FEMALE, 33, 167, 52.0, 0.5},
    {"diaz", MALE, 82, 170, 69.0, 2.3},
    {"evans", MALE, 45, 176, 131.0, 0.9},
};
static const int intervals[] = {8, 12, 18, 24, 36, 48};
static const double infusion_h = 1.5;
static const double target_peak = 32.0, target_trough = 13.0;
static const int vial_mg = 250;

static double dosing_weight(const Patient *p)
{
    double ideal = p->sex == FEMALE ? 45.5 : 50.0;
    ideal += 2.3 * (p->height_cm / 2.54 - 60);
    if (p->weight_kg > 1.2 * ideal)
        return ideal + 0.4 * (p->weight_kg - ideal);
    return fmin(p->weight_kg, ideal);
}

static double cockcroft_gault(const Patient *p)
{
    double scr = fmax(p->creatinine, 0.7);
    double crcl = (140 - p->age) / 72.0 * dosing_weight(p) / scr;
    if (p->sex == FEMALE)
        crcl *= 0.85;
    return crcl;
}

static double peak_per_mg(Kinetics pk, int tau)
{
    double rise = -expm1(-pk.k_elim * infusion_h);
    double washout = -expm1(-pk.k_elim * tau);
    return rise / (infusion_h * pk.k_elim * pk.volume * washout);
}

static void choose_regimen(Kinetics pk, int *tau, int *dose)
{
    double wanted = log(target_peak / target_trough) / pk.k_elim + infusion_h;

    *tau = intervals[0];
    for (size_t i = 1; i < COUNT(intervals); i++) {
        if (fabs(intervals[i] - wanted) < fabs(*tau - wanted))
            *tau = intervals[i];
    }
    double exact_mg = target_peak / peak_per_mg(pk, *tau);
    *dose = vial_mg * (int)lround(exact_mg / vial_mg);
}

static void report(const Patient *p)
{
    double crcl = cockcroft_gault(p);
    Kinetics pk = {0.00083 * crcl + 0.0044, 0.7 * p->weight_kg};
    int tau, dose;

    choose_regimen(pk, &tau, &dose);
    double peak = dose * peak_per_mg(pk, tau);
    double trough = peak * exp(-pk.k_elim * (tau - infusion_h));
    double daily_mg = dose * (24.0 / tau);

    printf("%s clearance %.11g\n", p->id, crcl);
    printf("%s interval %d\n", p->id, tau);
    printf("%s dose %d\n", p->id, dose);
    printf("%s peak %.11g\n", p->id, peak);
    printf("%s trough %.11g\n", p->id, trough);
    printf("%s auc %.11g\n", p->id, daily_mg / (pk.k_elim * pk.volume));
}

int main(void)
{
    for (const Patient *p = ward; p < ward + COUNT(ward); p++)
        report(p);
    return 0;
}
