#include <stdio.h>
#include <string.h>

#define SIZE 17

static const char *WORDS[] = {
    "pear", "plum", "fig", "apple", "lime", "fig", "cherry", "plum",
    "melon", "grape", "fig", "kiwi", "mango", "apple", "quince", "lemon",
};

struct entry {
    const char *key;
    int count;
};

static int digest(const char *word)
{
    int value = 5381;
    for (const char *p = word; *p; p++)
        value = (value * 33 + *p) % 1000003;
    return value;
}

int main(void)
{
    struct entry table[SIZE] = {0};
    int probes = 0;
    for (size_t w = 0; w < sizeof WORDS / sizeof *WORDS; w++) {
        int slot = digest(WORDS[w]) % SIZE;
        while (table[slot].key && strcmp(table[slot].key, WORDS[w]) != 0) {
            slot = (slot - 3 + SIZE) % SIZE;
            probes++;
        }
        table[slot].key = WORDS[w];
        table[slot].count += 1;
    }
    int busiest = 0;
    for (int i = 1; i < SIZE; i++)
        if (table[i].count > table[busiest].count)
            busiest = i;
    size_t layout = 0;
    for (int i = 0; i < SIZE; i++)
        if (table[i].key)
            layout += (i + 1) * strlen(table[i].key);
    printf("probes %d\n", probes);
    printf("busiest %s\n", table[busiest].key);
    printf("repeats %d\n", table[busiest].count);
    printf("layout %zu\n", layout);
    return 0;
}
