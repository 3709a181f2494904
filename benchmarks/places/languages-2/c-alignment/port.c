#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { MAX_LEN = 32, GAP = 3 };

static const char *const pairs[][2] = {
    {"GATTACAGGCTTAACG", "GACTACGGCTAACCG"},
    {"TTGACCGTAAGCTAGC", "TGACGTTAAGCAGC"},
    {"ACACACTAGGT", "AGCACACAGTTGG"},
    {"CCGTGAATTCAGGATC", "GTGAGTCCAGATCAA"},
};

static inline int imax(int a, int b) { return a > b ? a : b; }
static inline int is_purine(char c) { return c == 'A' || c == 'G'; }

static int subst(char x, char y)
{
    if (x == y)
        return 4;
    return is_purine(x) == is_purine(y) ? -1 : -3;
}

/* The path is built backwards and then copied to out. */
static int align(const char *a, const char *b, char *out)
{
    int dp[MAX_LEN + 1][MAX_LEN + 1] = {{0}};
    const int n = strlen(a), m = strlen(b);

    for (int i = 0; i <= n; i++)
        dp[i][0] = -GAP * i;
    for (int j = 0; j <= m; j++)
        dp[0][j] = -GAP * j;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            int diag = dp[i - 1][j - 1] + subst(a[i - 1], b[j - 1]);
            int gap = imax(dp[i - 1][j], dp[i][j - 1]) - GAP;
            dp[i][j] = imax(diag, gap);
        }
    }

    char buf[2 * MAX_LEN + 1], *p = buf + sizeof buf;
    *--p = '\0';
    for (int i = n, j = m; i > 0 || j > 0;) {
        if (i && j && dp[i][j] == dp[i - 1][j - 1] + subst(a[i - 1], b[j - 1])) {
            i--, j--;
            *--p = a[i] == b[j] ? '=' : 'X';
        } else if (i && (!j || dp[i][j] == dp[i - 1][j] - GAP)) {
            i--;
            *--p = 'D';
        } else {
            j--;
            *--p = 'I';
        }
    }
    strcpy(out, p);
    return dp[n][m];
}

static int distinct_triplets(const char *s)
{
    static const char bases[] = "ACGT";
    uint64_t seen = 0;
    unsigned code = 0;
    int count = 0;

    for (size_t i = 0; s[i]; i++) {
        code = (code << 2 | (strchr(bases, s[i]) - bases)) & 63;
        if (i >= 2 && !(seen >> code & 1)) {
            seen |= UINT64_C(1) << code;
            count++;
        }
    }
    return count;
}

int main(void)
{
    for (int k = 0; k < (int)(sizeof pairs / sizeof *pairs); k++) {
        char path[2 * MAX_LEN + 1], joined[2 * MAX_LEN + 1];
        int score = align(pairs[k][0], pairs[k][1], path);
        int matches = 0;
        for (const char *p = path; *p; p++)
            matches += *p == '=';
        double identity = (double)matches / strlen(path);
        strcat(strcpy(joined, pairs[k][0]), pairs[k][1]);
        int triplets = distinct_triplets(joined);

        printf("pair %d score: %d\n", k + 1, score);
        printf("pair %d path: %s\n", k + 1, path);
        printf("pair %d identity: %.6f\n", k + 1, identity);
        printf("pair %d triplets: %d\n", k + 1, triplets);
    }
    return 0;
}
