#include <stdio.h>

#define METERS 4
#define RATE 0.2874
#define STANDING 1.59

int main(void) {
    static const char *names[METERS] = {"kitchen", "lighting", "workshop", "servers"};
    double energy[METERS] = {0}, peak[METERS] = {0}, r[METERS], due = 0;
    int count = 0;
    char header[128];
    FILE *in = fopen("data.csv", "r");
    if (!in || !fgets(header, sizeof header, in)) return 1;
    for (; fscanf(in, "%lf,%lf,%lf,%lf", r, r + 1, r + 2, r + 3) == METERS; count++)
        for (int m = 0; m < METERS; m++) {
            energy[m] += r[m];
            if (r[m] > peak[m]) peak[m] = r[m];
        }
    fclose(in);
    for (int m = 0; m < METERS; m++) {
        double cost = STANDING + RATE * energy[m];
        due += cost;
        printf("%s: kwh=%.17g load_factor=%.17g cost=%.17g\n", names[m], energy[m], energy[m] / (count * peak[m]), cost);
    }
    printf("due=%.17g\n", due);
    return 0;
}
