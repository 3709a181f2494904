/* Write amplification and wear in a page-mapped flash drive. */
#include <limits.h>
#include <stdint.h>
#include <stdio.h>

enum { BLOCKS = 10, PAGES = 8, LOGICAL = 56, WRITES = 600, STALE = -1 };

struct block { int page[PAGES], used, live, erases; };
struct drive {
    struct block blk[BLOCKS];
    struct { struct block *blk; int slot; } map[LOGICAL];
    int active, programs, wear_weight;
};

static int next_page(uint32_t *seed)
{
    *seed = (*seed * 1103515245u + 12345u) & 0x7fffffffu;
    uint32_t draw = *seed >> 8;
    int span = draw % 100 < 70 ? 12 : LOGICAL;
    return draw / 100 % span;
}

static void drive_program(struct drive *d, int page)
{
    struct block *b = &d->blk[d->active];
    d->map[page].blk = b;
    d->map[page].slot = b->used;
    b->page[b->used++] = page;
    b->live++;
    d->programs++;
}

static void drive_collect(struct drive *d)
{
    int best = INT_MAX;
    for (int i = 0; i < BLOCKS; i++) {
        const struct block *b = &d->blk[i];
        int score = 4 * b->live + d->wear_weight * b->erases;
        if (b->live < PAGES && score < best) {
            best = score;
            d->active = i;
        }
    }
    struct block old = d->blk[d->active];
    d->blk[d->active] = (struct block){.erases = old.erases + 1};
    for (int s = 0; s < old.used; s++)
        if (old.page[s] != STALE)
            drive_program(d, old.page[s]);
}

static void drive_write(struct drive *d, int page)
{
    struct block *prev = d->map[page].blk;
    if (prev) {
        prev->page[d->map[page].slot] = STALE;
        prev->live--;
    }
    if (d->blk[d->active].used == PAGES) {
        int i = 0;
        while (i < BLOCKS && d->blk[i].used)
            i++;
        if (i < BLOCKS)
            d->active = i;
        else
            drive_collect(d);
    }
    drive_program(d, page);
}

static void simulate(const char *name, int weight)
{
    struct drive d = {.wear_weight = weight};
    uint32_t seed = 2718;
    for (int n = 0; n < WRITES; n++)
        drive_write(&d, next_page(&seed));

    int total = 0, lo = INT_MAX, hi = 0;
    for (int i = 0; i < BLOCKS; i++) {
        int e = d.blk[i].erases;
        total += e;
        if (e < lo) lo = e;
        if (e > hi) hi = e;
    }
    printf("%s programs %d\n", name, d.programs);
    printf("%s erases %d\n", name, total);
    printf("%s spread %d\n", name, hi - lo);
    printf("%s amplification %.10g\n", name, (double)d.programs / WRITES);
    printf("%s lifetime %d\n", name, WRITES * 3000 / hi);
}

int main(void)
{
    simulate("greedy", 0);
    simulate("gentle", 1);
    simulate("level", 5);
    return 0;
}
