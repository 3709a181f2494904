#include <math.h>
#include <stdio.h>

#include "drag.h"

int main(void) {
    const double speeds[] = {3.3, 7.1, 12.9};
    for (int i = 0; i < 3; i++) printf("drag %.17g\n", drag(speeds[i], sqrt(2)));
}
