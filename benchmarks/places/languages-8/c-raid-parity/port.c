/* Lay out text over a six-disk array with rotating double parity. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { NDISKS = 6, NDATA = NDISKS - 2, MAX_STRIPES = 32 };

static const char text[] = "Backups run nightly; restores are tested on Mondays at noon.";
static uint8_t disks[NDISKS][MAX_STRIPES];

static uint8_t gf_double(uint8_t a)
{
    return (a << 1) ^ (a & 0x80 ? 0x1D : 0);
}

static void parities(const uint8_t *data, uint8_t *p, uint8_t *q)
{
    *p = *q = 0;
    for (int i = NDATA - 1; i >= 0; i--) {
        *p ^= data[i];
        *q = gf_double(*q) ^ data[i];
    }
}

static int disk_of(int stripe, int slot)
{
    int first = NDISKS - 1 - stripe % NDISKS;
    return (first + slot) % NDISKS;
}

static int store(const char *src)
{
    int stripes = strlen(src) / NDATA;

    for (int s = 0; s < stripes; s++) {
        uint8_t row[NDISKS];
        memcpy(row + 2, src + s * NDATA, NDATA);
        parities(row + 2, &row[0], &row[1]);
        for (int slot = 0; slot < NDISKS; slot++)
            disks[disk_of(s, slot)][s] = row[slot];
    }
    return stripes;
}

static int bit_count(unsigned byte)
{
    int bits = 0;
    for (; byte; byte >>= 1)
        bits += byte & 1;
    return bits;
}

static int write_cost(int start, int length)
{
    int touched[MAX_STRIPES] = {0};
    int ops = 0;

    for (int addr = start; addr < start + length; addr++)
        touched[addr / NDATA]++;
    for (int s = 0; s < MAX_STRIPES; s++) {
        int n = touched[s];
        if (n == 0)
            continue;
        int reads = n + 2 < NDATA - n ? n + 2 : NDATA - n;
        ops += reads + n + 2;
    }
    return ops;
}

int main(void)
{
    static const int writes[][2] = {{0, 4}, {5, 2}, {10, 9}, {23, 1}, {30, 14}, {47, 6}};
    int stripes = store(text);

    for (int d = 0; d < NDISKS; d++) {
        int sum = 0, bits = 0;
        for (int s = 0; s < stripes; s++) {
            uint8_t byte = disks[d][s];
            sum += byte;
            bits += bit_count(byte);
        }
        printf("disk %d byte sum: %d\n", d, sum);
        printf("disk %d set bits: %d\n", d, bits);
    }
    for (size_t i = 0; i < sizeof writes / sizeof *writes; i++)
        printf("operations for write at %d: %d\n", writes[i][0], write_cost(writes[i][0], writes[i][1]));
    return 0;
}
