/* How headways spread along a bus line, with and without holding. */
#include <math.h>
#include <stdio.h>

enum { N_STOPS = 6, N_BUSES = 7 };

struct stop { double run_s, per_min, alight_share; };
struct bus { double clock, load; };
struct platform { double last_arrival, queue; };

static const struct stop route[N_STOPS] = {
    {95, 2.6, 0.0},  {140, 1.9, 0.1},  {110, 3.4, 0.15},
    {175, 2.2, 0.3}, {120, 2.9, 0.25}, {150, 1.2, 0.45},
};
static const double dispatch[N_BUSES] = {0, 335, 590, 960, 1195, 1540, 1790};
static const double headway = 300.0, capacity = 48.0;
static const double door_s = 6.0, board_s = 3.2, alight_s = 1.4;

static double congestion(double clock)
{
    double peak = 1.0 - fabs(clock - 1200.0) / 900.0;
    return peak > 0.0 ? 1.0 + 0.35 * peak : 1.0;
}

/* Moves the bus through the stop and returns its gap to the bus ahead. */
static double serve(struct bus *bus, struct platform *pf, const struct stop *stop, double hold)
{
    double arrive = bus->clock + stop->run_s * congestion(bus->clock);
    double gap = isnan(pf->last_arrival) ? headway : fdim(arrive, pf->last_arrival);

    pf->last_arrival = arrive;
    pf->queue += stop->per_min * gap / 60.0;

    double off = bus->load * stop->alight_share;
    bus->load -= off;
    double on = fmin(pf->queue, capacity - bus->load);
    bus->load += on;
    pf->queue -= on;

    bus->clock = arrive + door_s + fmax(board_s * on, alight_s * off);
    if (hold > 0.0 && gap < headway)
        bus->clock += fmin(45.0, hold * (headway - gap));
    return gap;
}

static void gap_stats(const double *gap, int n, double *cv, double *wait)
{
    double sum = 0.0, sum_sq = 0.0, dev_sq = 0.0;

    for (int i = 0; i < n; i++) {
        sum += gap[i];
        sum_sq += gap[i] * gap[i];
    }
    double mean = sum / n;
    for (int i = 0; i < n; i++)
        dev_sq += (gap[i] - mean) * (gap[i] - mean);
    *cv = sqrt(dev_sq / (n - 1)) / mean;
    *wait = sum_sq / (2.0 * sum);
}

static void run_line(const char *name, double hold)
{
    struct bus fleet[N_BUSES];
    double stranded = 0.0, trip = 0.0;

    for (int b = 0; b < N_BUSES; b++)
        fleet[b] = (struct bus){.clock = dispatch[b]};

    for (int s = 0; s < N_STOPS; s++) {
        struct platform pf = {.last_arrival = NAN};
        double gaps[N_BUSES], cv, wait;

        for (int b = 0; b < N_BUSES; b++) {
            gaps[b] = serve(&fleet[b], &pf, &route[s], hold);
            stranded += pf.queue;
        }
        gap_stats(gaps + 1, N_BUSES - 1, &cv, &wait);
        printf("%s stop %d: cv %.10g wait %.10g\n", name, s + 1, cv, wait);
    }
    for (int b = 0; b < N_BUSES; b++)
        trip += fleet[b].clock - dispatch[b];
    printf("%s left behind: %.10g\n", name, stranded);
    printf("%s mean trip: %.10g\n", name, trip / N_BUSES);
}

int main(void)
{
    run_line("free", 0.0);
    run_line("held", 0.6);
    return 0;
}
