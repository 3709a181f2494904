#include <stdio.h>

#define OPENING_KWH 48213.625
#define UNIT_PRICE 0.2735
#define SLOTS_PER_DAY 48

struct meter {
    float kwh;
    float midnight;
};

int main(void) {
    FILE *in = fopen("data.csv", "r");
    char header[32];
    if (!in || !fgets(header, sizeof header, in)) return 1;

    struct meter meter = {OPENING_KWH, OPENING_KWH};
    double watts;
    for (int slot = 1; fscanf(in, "%lf", &watts) == 1; slot++) {
        meter.kwh += watts * 0.5 / 1000;
        if (slot % SLOTS_PER_DAY == 0) {
            double used = meter.kwh - meter.midnight;
            printf("day %d: register %.4f used %.4f cost %.4f\n", slot / SLOTS_PER_DAY, meter.kwh, used,
                   used * UNIT_PRICE);
            meter.midnight = meter.kwh;
        }
    }
    fclose(in);
    return 0;
}
