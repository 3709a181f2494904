#include <stdint.h>
#include <stdio.h>

enum { LENGTH = 300, MAX_FRAMES = 8 };
enum policy { FIFO, LRU, OPTIMAL };

static void make_trace(int *trace, uint32_t seed)
{
    int base = 0;
    for (int step = 0; step < LENGTH; step++) {
        seed = (seed * 1103515245u + 12345u) & 0x7fffffffu;
        if (step % 40 == 39)
            base = (base + 3) % 16;
        trace[step] = base + (seed >> 16) % 9;
    }
}

static int find(const int *items, int from, int to, int value)
{
    while (from < to && items[from] != value)
        from++;
    return from;
}

/* The resident page with the lowest priority is evicted. */
static int count_faults(const int *trace, int frames, enum policy policy)
{
    int pages[MAX_FRAMES], priority[MAX_FRAMES];
    int used = 0, faults = 0;

    for (int now = 0; now < LENGTH; now++) {
        int slot = find(pages, 0, used, trace[now]);
        if (slot == used) {
            faults++;
            if (used < frames) {
                used++;
            } else {
                slot = 0;
                for (int i = 1; i < used; i++)
                    if (priority[i] < priority[slot])
                        slot = i;
            }
            pages[slot] = trace[now];
            priority[slot] = now;
        }
        if (policy == LRU)
            priority[slot] = now;
        else if (policy == OPTIMAL)
            priority[slot] = -find(trace, now + 1, LENGTH, trace[now]);
    }
    return faults;
}

int main(void)
{
    int trace[LENGTH];
    make_trace(trace, 2024);
    for (int frames = 3; frames < MAX_FRAMES; frames++) {
        int lru = count_faults(trace, frames, LRU);
        printf("fifo_%d: %d\n", frames, count_faults(trace, frames, FIFO));
        printf("lru_%d: %d\n", frames, lru);
        printf("optimal_%d: %d\n", frames, count_faults(trace, frames, OPTIMAL));
        printf("lru_hit_rate_%d: %.17g\n", frames, 1.0 - (double)lru / LENGTH);
    }
    return 0;
}
