/* Stitch counts for a hand-knitted sleeve with a centred lace repeat. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STITCH_GAUGE = 22, ROW_GAUGE = 30, CHART_ROWS = 6, MAX_REPEAT = 32, MAX_INCREASES = 64 };

struct size {
    const char *name;
    int cuff, arm, length; /* mm */
};

struct work {
    int stitches, yarn;
    int tally[128];
};

static const struct size sizes[] = {
    {"small", 195, 310, 420},
    {"medium", 215, 365, 445},
    {"large", 240, 430, 470},
};
static const char *const chart[CHART_ROWS] = {
    "k2 y1 d1 k1 d1 y1 k2", "p9",
    "k1 y1 d1 k3 d1 y1 k1", "p9",
    "y1 d1 k2 b1 k2 d1 y1", "p4 k1 p4",
};
static const int yarn_mm[128] = {['k'] = 21, ['p'] = 23, ['y'] = 14, ['d'] = 26, ['b'] = 95};

static int expand(const char *text, char *out)
{
    int len = 0, count, used;
    char stitch;

    while (sscanf(text, " %c%d%n", &stitch, &count, &used) == 2) {
        memset(out + len, stitch, count);
        len += count;
        text += used;
    }
    return len;
}

static int even_count(int mm, int gauge)
{
    int count = (mm * gauge + 50) / 100;
    return count + (count & 1);
}

/* Spread the increases over the rows, with the longer gaps last. */
static void plan_increases(int rows, int n, int *shaping)
{
    div_t gap = div(rows - 6, n);
    int at = 0;

    for (int i = 0; i < n; i++) {
        at += gap.quot + (i >= n - gap.rem);
        shaping[i] = at;
    }
}

static struct work knit(int width, int rows, const int *shaping, int n)
{
    struct work w = {0};
    int next = 0;

    for (int row = 1; row <= rows; row++) {
        char line[MAX_REPEAT];
        int repeat = expand(chart[(row - 1) % CHART_ROWS], line);

        if (next < n && shaping[next] == row) {
            width += 2;
            next++;
        }
        for (int s = 0; s < width; s++) {
            int offset = s - width / 2 + 4;
            int column = (offset % repeat + repeat) % repeat;
            int selvedge = s < 2 || s >= width - 2;
            unsigned char stitch = selvedge ? 'k' : line[column];
            w.tally[stitch]++;
            w.yarn += yarn_mm[stitch];
        }
        w.stitches += width;
    }
    return w;
}

int main(void)
{
    for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; i++) {
        const struct size *sz = &sizes[i];
        int cast_on = even_count(sz->cuff, STITCH_GAUGE);
        int top = even_count(sz->arm, STITCH_GAUGE);
        int rows = even_count(sz->length, ROW_GAUGE);
        int n = (top - cast_on) / 2;
        int shaping[MAX_INCREASES];

        plan_increases(rows, n, shaping);
        struct work w = knit(cast_on, rows, shaping, n);

        printf("%s cast_on %d\n", sz->name, cast_on);
        printf("%s rows %d\n", sz->name, rows);
        printf("%s middle_increase_row %d\n", sz->name, shaping[n / 2]);
        printf("%s stitches %d\n", sz->name, w.stitches);
        printf("%s eyelets %d\n", sz->name, w.tally['y']);
        printf("%s bobbles %d\n", sz->name, w.tally['b']);
        printf("%s yarn_mm %d\n", sz->name, w.yarn);
    }
    return 0;
}
