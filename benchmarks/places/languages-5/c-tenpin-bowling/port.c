/* Scores a night of ten-pin bowling from the marks on the sheet. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { PINS = 10, FRAMES = 10, GAMES = 2, BOWLERS = 4, MAX_ROLLS = 24 };

struct bowler {
    const char *name;
    int average;
    const char *games[GAMES];
};

struct tally {
    int scratch, strikes, run, best_run;
};

static const struct bowler bowlers[BOWLERS] = {
    {"ines", 187, {"X 7/ 9- X -8 8/ -6 X X X81", "9/ X X 81 7/ X 9- 8/ X 9/X"}},
    {"omar", 152, {"81 7/ 63 X 9- 5/ 72 X 8/ 71", "X 62 9/ -9 8/ 7- X X 54 6/8"}},
    {"petra", 214, {"X X X 9/ X 8/ X X 9- XX9", "9/ 8/ X X 72 X X X 9/ X7/"}},
    {"ravi", 169, {"7/ 8/ 9- X 71 -/ X 9/ 63 X9-", "X 9- 8/ 8/ X 44 9/ X 7/ 9-"}},
};

static void parse_sheet(const char *s, int *out)
{
    for (; *s; s++) {
        if (isspace((unsigned char)*s))
            continue;
        switch (*s) {
        case 'X': *out = PINS; break;
        case '/': *out = PINS - out[-1]; break;
        case '-': *out = 0; break;
        default: *out = *s - '0'; break;
        }
        out++;
    }
}

static void score_game(const char *sheet, struct tally *t)
{
    int rolls[MAX_ROLLS] = {0};
    const int *ball = rolls;

    parse_sheet(sheet, rolls);
    for (int frame = 0; frame < FRAMES; frame++) {
        int strike = ball[0] == PINS;
        int points = ball[0] + ball[1];

        if (strike || points == PINS) {
            points += ball[2];
            if (++t->run > t->best_run)
                t->best_run = t->run;
        } else {
            t->run = 0;
        }
        t->scratch += points;
        t->strikes += strike;
        ball += strike ? 1 : 2;
    }
}

static int handicap(int average)
{
    int pins = (205 - average) * 90 / 100;
    return pins > 0 ? pins : 0;
}

static int descending(const void *lhs, const void *rhs)
{
    int a = *(const int *)lhs, b = *(const int *)rhs;
    return (a < b) - (a > b);
}

int main(void)
{
    int totals[BOWLERS];

    for (int i = 0; i < BOWLERS; i++) {
        const struct bowler *b = &bowlers[i];
        struct tally t = {0};

        for (int g = 0; g < GAMES; g++)
            score_game(b->games[g], &t);
        totals[i] = t.scratch + GAMES * handicap(b->average);

        printf("%s scratch %d\n", b->name, t.scratch);
        printf("%s strikes %d\n", b->name, t.strikes);
        printf("%s clean run %d\n", b->name, t.best_run);
        printf("%s with handicap %d\n", b->name, totals[i]);
    }

    qsort(totals, BOWLERS, sizeof totals[0], descending);
    int podium = 0;
    for (int i = 0; i < 3; i++)
        podium += totals[i];
    printf("winning margin %d\n", totals[0] - totals[1]);
    printf("best three %d\n", podium);
    return 0;
}
