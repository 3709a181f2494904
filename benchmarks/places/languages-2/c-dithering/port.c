#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { W = 20, H = 12, ADLER_MOD = 65521 };
typedef int image_t[H][W];

static const struct { int dx, dy, weight; } spread[4] = {
    {1, 0, 7}, {-1, 1, 3}, {0, 1, 5}, {1, 1, 1},
};

static void make_image(image_t img)
{
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++)
            img[y][x] = (x * 11 + y * y * 2 + (x ^ y) * 5) & 0xff;
}

static void blur(image_t dst, image_t src)
{
    memcpy(dst, src, sizeof(image_t));
    for (int y = 1; y < H - 1; y++) {
        for (int x = 1; x < W - 1; x++) {
            int cross = src[y - 1][x] + src[y + 1][x] + src[y][x - 1] + src[y][x + 1];
            dst[y][x] = (4 * src[y][x] + cross + 4) >> 3;
        }
    }
}

static void dither(image_t img)
{
    for (int y = 0; y < H; y++) {
        for (int x = 0; x < W; x++) {
            int out = img[y][x] >= 128 ? 255 : 0;
            int err = img[y][x] - out;
            img[y][x] = out;
            for (int k = 0; k < 4; k++) {
                int nx = x + spread[k].dx, ny = y + spread[k].dy;
                if (nx < 0 || nx >= W || ny >= H)
                    continue;
                img[ny][nx] += (int)floor(err * spread[k].weight / 16.0);
            }
        }
    }
}

static uint32_t adler32(image_t img)
{
    uint32_t a = 1, b = 0;
    for (int y = 0; y < H; y++) {
        for (int x = 0; x < W; x++) {
            a = (a + img[y][x]) % ADLER_MOD;
            b = (b + a) % ADLER_MOD;
        }
    }
    return b << 16 | a;
}

int main(void)
{
    image_t raw, smooth, dots;
    long excess = 0;

    make_image(raw);
    blur(smooth, raw);
    memcpy(dots, smooth, sizeof dots);
    dither(dots);

    for (int y = 0; y < H; y++) {
        unsigned bits = 0;
        for (int x = 0; x < W; x++) {
            bits = bits << 1 | (dots[y][x] != 0);
            excess += dots[y][x] - smooth[y][x];
        }
        printf("row %d: %05x\n", y, bits);
    }
    double bias = (double)excess / (W * H);
    printf("smooth checksum: %" PRIu32 "\n", adler32(smooth));
    printf("dots checksum: %" PRIu32 "\n", adler32(dots));
    printf("bias: %.6f\n", bias);
    return 0;
}
