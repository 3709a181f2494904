#include "drag.h"

double drag(double speed, double area) {
    double pressure = 0.5 * 1.225 * speed * speed;
    return pressure / area * 0.47;
}
