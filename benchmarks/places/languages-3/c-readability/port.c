/* Readability scores of short passages. */
#include <ctype.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *title;
    const char *body;
} passages[] = {
    {"story", "The little boat drifted away. Nobody saw it leave! Was the rope "
              "too old? Every evening Anna waited by the stone table, hoping quietly."},
    {"manual", "Disconnect the battery before opening the enclosure. Inspect each "
               "cable for visible damage. Replace any unreliable component immediately."},
    {"essay", "Ordinary people rarely agree about economic policy. Yet a simple "
              "example can change the whole debate. Ideas travel slowly. Evidence "
              "accumulates, and eventually opinion follows."},
};

typedef struct {
    int words;
    int sentences;
    int syllables;
    int polysyllabic;
    int letters;
    const char *longest;
    int longest_len;
} tally;

static int count_syllables(const char *w, int len)
{
    int groups = 0;
    bool in_vowel = false;

    for (int i = 0; i < len; i++) {
        int c = tolower((unsigned char)w[i]);
        bool vowel = strchr("aeiouy", c) != NULL;
        if (vowel && !in_vowel)
            groups++;
        in_vowel = vowel;
    }
    bool final_e = tolower((unsigned char)w[len - 1]) == 'e';
    bool after_l = len > 1 && tolower((unsigned char)w[len - 2]) == 'l';
    if (final_e && !after_l)
        groups--;
    return groups > 0 ? groups : 1;
}

static tally scan(const char *p)
{
    tally t = {0};

    while (*p) {
        if (!isalpha((unsigned char)*p)) {
            if (strchr(".!?", *p))
                t.sentences++;
            p++;
            continue;
        }
        const char *start = p;
        while (isalpha((unsigned char)*p))
            p++;
        int len = (int)(p - start);
        int syl = count_syllables(start, len);
        t.words++;
        t.letters += len;
        t.syllables += syl;
        if (syl >= 3)
            t.polysyllabic++;
        if (len > t.longest_len) {
            t.longest = start;
            t.longest_len = len;
        }
    }
    return t;
}

int main(void)
{
    for (size_t i = 0; i < sizeof passages / sizeof *passages; i++) {
        const char *title = passages[i].title;
        tally t = scan(passages[i].body);
        double asl = (double)t.words / t.sentences;
        double asw = (double)t.syllables / t.words;
        double flesch = 206.835 - 1.015 * asl - 84.6 * asw;
        double fog = 0.4 * (asl + 100.0 * t.polysyllabic / t.words);
        double smog = 1.043 * sqrt(t.polysyllabic * 30.0 / t.sentences) + 3.1291;
        int ari = (int)ceil(4.71 * t.letters / t.words + 0.5 * asl - 21.43);

        printf("%s words: %d\n", title, t.words);
        printf("%s syllables: %d\n", title, t.syllables);
        printf("%s longest: %.*s\n", title, t.longest_len, t.longest);
        printf("%s ease: %.3f\n", title, flesch);
        printf("%s fog: %.3f\n", title, fog);
        printf("%s smog: %.3f\n", title, smog);
        printf("%s ari: %d\n", title, ari);
    }
    return 0;
}
