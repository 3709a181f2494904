/* Press sheets, plates and paper for saddle-stitched booklets. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define DIV_ROUND_UP(a, b) (((a) + (b) - 1) / (b))

enum { SHEET_W = 1020, SHEET_H = 720, GRIPPER = 12, BLEED = 3 };
enum { REAM = 500, REAM_CENTS = 6150, PLATE_CENTS = 875, MAX_PARTS = 32 };

struct job {
    const char *name;
    int width, height, pages, copies, inks;
    long cents;
};

static struct job jobs[] = {
    {"atlas", 240, 330, 42, 2500, 4},
    {"hymnal", 120, 171, 92, 8000, 1},
    {"menu", 210, 297, 10, 750, 5},
    {"manual", 148, 210, 70, 12500, 2},
    {"zine", 165, 235, 27, 330, 3},
};

static int grid_fit(int w, int h)
{
    return (SHEET_W / w) * ((SHEET_H - GRIPPER) / h);
}

static int pages_per_sheet(const struct job *job)
{
    int w = job->width + 2 * BLEED;
    int h = job->height + 2 * BLEED;
    int up = MAX(grid_fit(w, h), grid_fit(h, w));
    int size = 4;

    while (size <= up)
        size <<= 1;
    return size;
}

static int split_signatures(int pages, int size, int *parts)
{
    int n = 0;
    for (; pages > 0 && size > 0; size >>= 1)
        for (; pages >= size; pages -= size)
            parts[n++] = size;
    return n;
}

static int sheets_for_part(const struct job *job, int part, int size)
{
    int run = DIV_ROUND_UP(job->copies, size / part);
    int spoilage = MAX(40, run * 3 / 100);
    return run + spoilage + 25 * job->inks;
}

static void plan(struct job *job)
{
    int parts[MAX_PARTS];
    int blanks = (4 - job->pages % 4) % 4;
    int size = pages_per_sheet(job);
    int n = split_signatures(job->pages + blanks, size, parts);
    int sheets = 0, plates = 0;

    for (int i = 0; i < n; i++) {
        sheets += sheets_for_part(job, parts[i], size);
        plates += parts[i] == size ? 2 * job->inks : job->inks;
    }
    printf("%s layout: per sheet %d blanks %d signatures %d\n", job->name, size, blanks, n);
    printf("%s press: sheets %d plates %d\n", job->name, sheets, plates);
    job->cents = DIV_ROUND_UP(sheets, REAM) * REAM_CENTS + plates * PLATE_CENTS;
}

static int dearest_first(const void *pa, const void *pb)
{
    const struct job *a = pa, *b = pb;
    if (a->cents != b->cents)
        return a->cents > b->cents ? -1 : 1;
    return strcmp(a->name, b->name);
}

int main(void)
{
    const size_t count = sizeof jobs / sizeof *jobs;
    long running = 0;

    for (size_t i = 0; i < count; i++)
        plan(&jobs[i]);
    qsort(jobs, count, sizeof *jobs, dearest_first);
    for (size_t i = 0; i < count; i++) {
        running += jobs[i].cents;
        printf("rank %zu: cents %ld running %ld\n", i + 1, jobs[i].cents, running);
    }
    return 0;
}
