#include <stdio.h>

enum { COUNT = 8, CAPACITY = 24 };

static const struct item {
    int weight, value;
} ITEMS[COUNT] = {{5, 31}, {9, 47}, {3, 20}, {7, 44}, {4, 19}, {11, 70}, {6, 33}, {2, 15}};

static int best[COUNT + 1][CAPACITY + 1];

int main(void)
{
    for (int i = 0; i < COUNT; i++) {
        const struct item *item = &ITEMS[i];
        for (int room = 0; room <= CAPACITY; room++) {
            best[i + 1][room] = best[i][room];
            if (item->weight <= room) {
                int taken = best[i][room - item->weight] + item->value;
                best[i + 1][room] = taken > best[i][room] ? taken : best[i][room];
            }
        }
    }

    int left = CAPACITY, packed = 0;
    unsigned mask = 0;
    for (int i = COUNT - 1; i >= 0; i--) {
        if (best[i + 1][left] != best[i][left]) {
            mask |= 1u << i;
            left -= ITEMS[i].weight;
            packed++;
        }
    }
    int row_total = 0;
    for (int room = 0; room <= CAPACITY; room++)
        row_total += best[COUNT][room];
    printf("value %d\n", best[COUNT][CAPACITY]);
    printf("mask %u\n", mask);
    printf("packed %d\n", packed);
    printf("spare %d\n", left);
    printf("row_total %d\n", row_total);
    return 0;
}
