/* A soft-knee limiter on a plucked bass line, at three settings. */
#include <math.h>
#include <stdio.h>

#define SAMPLE_RATE 4000
#define N_SAMPLES 1200
#define N_TAIL 200
#define ARRAY_LEN(a) ((int)(sizeof(a) / sizeof((a)[0])))

typedef struct { int start; double hz, level; } note_t;
typedef struct {
    const char *name;
    double threshold, ratio, knee, attack_ms, release_ms;
} preset_t;
typedef struct { double peak, deepest; int busy; } meter_t;

static const note_t notes[] = {
    {0, 55.0, 0.9}, {310, 82.41, 0.45},
    {590, 73.42, 1.1}, {880, 110.0, 0.3},
};
static const preset_t presets[] = {
    {"gentle", -14.0, 2.5, 10.0, 12.0, 90.0},
    {"punchy", -18.0, 4.0, 6.0, 25.0, 45.0},
    {"brick", -9.0, 20.0, 2.0, 0.8, 30.0},
};

static void mix_note(double *buf, const note_t *note)
{
    for (int i = note->start; i < N_SAMPLES; i++) {
        double t = (double)(i - note->start) / SAMPLE_RATE;
        double phase = 2 * M_PI * note->hz * t;
        double tone = sin(phase) + 0.35 * sin(2 * phase + 0.6);
        buf[i] += note->level * exp(-18 * t) * tone;
    }
}

static double to_db(double x)
{
    return 20 * log10(fmax(fabs(x), 1e-6));
}

static double pole_for(double ms)
{
    return exp(-1000 / (ms * SAMPLE_RATE));
}

static double gain_reduction(const preset_t *p, double level_db)
{
    double over = level_db - p->threshold;
    double slope = 1 - 1 / p->ratio;
    double half = p->knee / 2;

    if (over <= -half)
        return 0;
    if (over < half)
        return slope * (over + half) * (over + half) / (2 * p->knee);
    return slope * over;
}

static meter_t process(const preset_t *p, const double *in, double *out, int n)
{
    const double rise = pole_for(p->attack_ms);
    const double fall = pole_for(p->release_ms);
    const double makeup = 0.5 * gain_reduction(p, 0);
    meter_t meter = {0};
    double held = 0;

    for (int i = 0; i < n; i++) {
        double wanted = gain_reduction(p, to_db(in[i]));
        double pole = wanted > held ? rise : fall;
        held = pole * held + (1 - pole) * wanted;
        out[i] = tanh(in[i] * pow(10, (makeup - held) / 20));

        meter.peak = fmax(meter.peak, fabs(out[i]));
        meter.deepest = fmax(meter.deepest, held);
        if (held > 3)
            meter.busy++;
    }
    return meter;
}

static double rms(const double *x, int n)
{
    double acc = 0;
    for (const double *end = x + n; x < end; x++)
        acc += *x * *x;
    return sqrt(acc / n);
}

int main(void)
{
    static double dry[N_SAMPLES], wet[N_SAMPLES];

    for (int k = 0; k < ARRAY_LEN(notes); k++)
        mix_note(dry, &notes[k]);
    printf("dry rms_db %.11g\n", to_db(rms(dry, N_SAMPLES)));

    for (int k = 0; k < ARRAY_LEN(presets); k++) {
        const preset_t *p = &presets[k];
        meter_t meter = process(p, dry, wet, N_SAMPLES);
        double level = rms(wet, N_SAMPLES);
        double tail = rms(wet + N_SAMPLES - N_TAIL, N_TAIL);

        printf("%s rms_db %.11g\n", p->name, to_db(level));
        printf("%s crest %.11g\n", p->name, meter.peak / level);
        printf("%s deepest_cut %.11g\n", p->name, meter.deepest);
        printf("%s working_ms %.11g\n", p->name, meter.busy * 1000.0 / SAMPLE_RATE);
        printf("%s tail_db %.11g\n", p->name, to_db(tail));
    }
    return 0;
}
