/* Triangular peg solitaire: count the games from each kind of starting hole. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define BIT(i) (1u << (i))

enum { ROWS = 5, HOLES = ROWS * (ROWS + 1) / 2, BOARDS = 1 << HOLES };

struct jump { unsigned from, over, to; };
struct tally { long endings[HOLES + 1], boards, home; };

static struct jump jumps[HOLES * 6];
static int njumps;

static int hole(int row, int col)
{
    return row * (row + 1) / 2 + col;
}

static bool on_board(int row, int col)
{
    return col >= 0 && col <= row && row < ROWS;
}

static void build_jumps(void)
{
    static const int dr[] = {0, 1, 1, 0, -1, -1};
    static const int dc[] = {1, 0, 1, -1, 0, -1};

    for (int row = 0; row < ROWS; row++)
        for (int col = 0; col <= row; col++)
            for (int d = 0; d < 6; d++) {
                int r = row + 2 * dr[d], c = col + 2 * dc[d];
                if (!on_board(r, c))
                    continue;
                jumps[njumps++] = (struct jump){
                    .from = BIT(hole(row, col)),
                    .over = BIT(hole(row + dr[d], col + dc[d])),
                    .to = BIT(hole(r, c)),
                };
            }
}

static int count_pegs(unsigned board)
{
    int n = 0;
    for (; board; board &= board - 1)
        n++;
    return n;
}

/* Adds this board's games to each board one jump away; false if it has none. */
static bool spread(long *ways, unsigned board)
{
    bool moved = false;

    for (const struct jump *j = jumps; j < jumps + njumps; j++) {
        if ((board & j->from) && (board & j->over) && !(board & j->to)) {
            ways[board ^ (j->from | j->over | j->to)] += ways[board];
            moved = true;
        }
    }
    return moved;
}

static struct tally play_out(int start)
{
    static long ways[BOARDS];
    struct tally t = {0};

    memset(ways, 0, sizeof ways);
    ways[(BOARDS - 1) & ~BIT(start)] = 1;
    for (int pegs = HOLES - 1; pegs > 0; pegs--)
        for (unsigned board = 1; board < BOARDS; board++) {
            if (!ways[board] || count_pegs(board) != pegs)
                continue;
            t.boards++;
            if (!spread(ways, board))
                t.endings[pegs] += ways[board];
        }
    t.home = ways[BIT(start)];
    return t;
}

int main(void)
{
    static const struct { const char *name; int row, col; } starts[] = {
        {"corner", 0, 0}, {"shoulder", 1, 0}, {"side", 2, 0}, {"inner", 2, 1},
    };

    build_jumps();
    printf("jumps %d\n", njumps);
    for (size_t s = 0; s < sizeof starts / sizeof *starts; s++) {
        const char *name = starts[s].name;
        struct tally t = play_out(hole(starts[s].row, starts[s].col));
        long games = 0, pegs_left = 0;
        int worst = 0;

        for (int p = 1; p < HOLES; p++) {
            games += t.endings[p];
            pegs_left += p * t.endings[p];
            if (t.endings[p] > 0)
                worst = p;
        }
        printf("%s boards %ld\n", name, t.boards);
        printf("%s games %ld\n", name, games);
        printf("%s wins %ld\n", name, t.endings[1]);
        printf("%s home_wins %ld\n", name, t.home);
        printf("%s worst %d\n", name, worst);
        printf("%s pegs_per_thousand %ld\n", name, pegs_left * 1000 / games);
    }
    return 0;
}
