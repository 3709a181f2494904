/* C constructs that a logging rewriter could break. Prints one labelled line for each. */
#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define SIZE 4
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
static const double SCALE = 2.5;
typedef struct { double at[2]; unsigned flag : 3; } Body;
enum Kind { SMALL, LARGE = 5 };

static int next(void) {
    static int calls = 0;
    return ++calls;
}
static void doubled(double *value, const int times) { *value *= 2 * times; }
static Body moved(Body body) { body.at[1] += 1; return body; }

#define COUNT(items) (sizeof(items) / sizeof *(items))
static const int primes[] = {2, 3, 5};
static int prime_count(void) { return COUNT(primes); }

int main(void) {
    printf("%d\n", prime_count());
    unsigned char small = 250;
    small += 10;
    float single = 0.1;
    int whole = 7.9;
    single = single * SCALE;
    printf("narrowing %d %.9g %d %u\n", small, single, whole / 2, 1u - 2);
    int cells[SIZE] = {1, 2, 3, 4}, *cursor = cells;
    cells[next()] += 5;
    *cursor++ = 9;
    printf("pointers %d %d %zu %d\n", cells[0], *cursor, sizeof cells, (int)(cursor - cells));
    Body body = {{1, 2}, 7}, *pointer = &body;
    pointer->flag += 2;
    body = moved(body);
    doubled(&body.at[0], 3);
    printf("structs %g %g %d\n", body.at[0], pointer->at[1], body.flag);
    printf("macros %d\n", LARGER(next(), 1));
    char text[8] = "abc";
    text[1] = text[1] - 'a' + 'A';
    printf("texts %s %zu\n", text, strlen(text));
    for (int i = 0, j = 3; i < SIZE; i++, j--) {
        switch (i) {
        case SMALL: continue;
        case 1: break;
        default: goto done;
        }
        if (j) printf("jumps %d\n", j); else puts("none");
    }
done:
    do whole--; while (whole > 2 && next());
    double complex turn = I * SCALE;
    complex float square = turn * turn + turn;
    printf("complex %g %g\n", crealf(square), cimagf(square));
    long long wide = 9007199254740993LL;
    printf("extremes %d %lld %g %g\n", whole, wide + 2, log(0.0), fmod(-7, 2));
    return 0;
}
