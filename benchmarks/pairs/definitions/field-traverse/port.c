#include <math.h>
#include <stdio.h>

#define RADIANS(degrees) ((degrees) * M_PI / 180.0)

static const struct {
    double bearing, metres;
} LEGS[] = {
    {12.35, 148.62}, {71.91, 203.15}, {133.47, 121.08}, {188.23, 176.44}, {251.75, 158.9}, {295.42, 127.27},
};

int main(void) {
    double east = 0, north = 0, perimeter = 0, twice_area = 0;
    for (size_t i = 0; i < sizeof LEGS / sizeof *LEGS; i++) {
        double angle = RADIANS(LEGS[i].bearing);
        double next_east = east + LEGS[i].metres * sin(angle);
        double next_north = north + LEGS[i].metres * cos(angle);
        twice_area += east * next_north - next_east * north;
        east = next_east;
        north = next_north;
        perimeter += LEGS[i].metres;
        printf("station %zu: E %.17g N %.17g\n", i + 1, east, north);
    }
    double misclosure = sqrt(east * east + north * north);
    printf("misclosure: %.17g\n", misclosure);
    printf("precision: %.17g\n", perimeter / misclosure);
    printf("hectares: %.17g\n", fabs(twice_area) / 20000);
    return 0;
}
