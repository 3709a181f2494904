#include <stdio.h>
#include <math.h>
static double to_kelvin(double c) { return c + 273.15; }
static double deg(double x) { return x * (180 / M_PI); }
static double rad(double x) { return x * (M_PI / 180); }
static double volume(double t, double p) { double k = to_kelvin(t); return 8.314462 * k / p; }
static double thrust(double a) {
    double r = deg(a);
    return 412.5 * sin(r);
}
int main(void) { double t[] = {21.3371, 35.9123}, p[] = {101325.7, 99870.2};
  for (int i = 0; i < 2; i++) printf("%.17g %.17g\n", volume(t[i], p[i]), thrust(t[i])); }
