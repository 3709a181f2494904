/* Compares historical keyboard temperaments by their thirds and beat rates. */
#include <math.h>
#include <stdio.h>

#define NOTES 12
#define OCTAVE 1200.0
#define PITCH_A4 415.0
#define SIXTH (1.0 / 6)

typedef struct {
    const char *name;
    double narrowing[NOTES - 1]; /* in Pythagorean commas, from E flat upwards */
} temperament_t;

typedef struct {
    int semitones, num, den;
} interval_t;

static const temperament_t temperaments[] = {
    {"werckmeister", {0, 0, 0, 0.25, 0.25, 0.25, 0, 0, 0.25, 0, 0}},
    {"vallotti", {0, 0, SIXTH, SIXTH, SIXTH, SIXTH, SIXTH, SIXTH, 0, 0, 0}},
    {"kellner", {0, 0, 0, 0.2, 0.2, 0.2, 0.2, 0, 0.2, 0, 0}},
    {"meantone", {0.229, 0.229, 0.229, 0.229, 0.229, 0.229, 0.229, 0.229, 0.229, 0.229, 0.229}},
};
static const int key_use[NOTES] = {14, 1, 11, 6, 4, 12, 1, 13, 2, 8, 9, 2};
static const interval_t THIRD = {4, 5, 4};
static const interval_t FIFTH = {7, 3, 2};

static double cents(double ratio)
{
    return OCTAVE * log2(ratio);
}

static double wrap_octave(double c)
{
    return c - OCTAVE * floor(c / OCTAVE);
}

static void build_scale(const temperament_t *t, double scale[NOTES])
{
    const double comma = cents(pow(3, 12) / pow(2, 19));
    int note = 3;

    scale[note] = 0.0;
    for (int i = 0; i < NOTES - 1; ++i) {
        int next = (note + FIFTH.semitones) % NOTES;
        scale[next] = scale[note] + (cents(1.5) - t->narrowing[i] * comma);
        note = next;
    }
    const double origin = scale[0];
    for (int i = 0; i < NOTES; ++i)
        scale[i] = wrap_octave(scale[i] - origin);
}

static double frequency(const double *scale, int midi)
{
    double from_a = scale[midi % NOTES] - scale[9];
    return ldexp(PITCH_A4 * exp2(from_a / OCTAVE), midi / NOTES - 5);
}

static double beat_rate(const double *scale, int low, interval_t iv)
{
    double f_low = frequency(scale, low);
    double f_high = frequency(scale, low + iv.semitones);
    return fabs(iv.den * f_high - iv.num * f_low);
}

static double rms_third(const double *scale, double *worst)
{
    double sum_sq = 0.0;
    int uses = 0;

    *worst = -INFINITY;
    for (int key = 0; key < NOTES; ++key) {
        double width = wrap_octave(scale[(key + THIRD.semitones) % NOTES] - scale[key]);
        double error = width - cents(1.25);
        *worst = fmax(*worst, error);
        sum_sq += key_use[key] * error * error;
        uses += key_use[key];
    }
    return sqrt(sum_sq / uses);
}

int main(void)
{
    for (size_t i = 0; i < sizeof temperaments / sizeof temperaments[0]; ++i) {
        const char *name = temperaments[i].name;
        double scale[NOTES], worst, fifths = 0.0;

        build_scale(&temperaments[i], scale);
        double rms = rms_third(scale, &worst);
        for (int low = 53; low < 65; ++low)
            fifths += beat_rate(scale, low, FIFTH);

        printf("%s middle c %#.10g\n", name, frequency(scale, 60));
        printf("%s worst third %#.10g\n", name, worst);
        printf("%s rms third %#.10g\n", name, rms);
        printf("%s beats f-a %#.10g\n", name, beat_rate(scale, 53, THIRD));
        printf("%s mean fifth beats %#.10g\n", name, fifths / NOTES);
    }
    return 0;
}
