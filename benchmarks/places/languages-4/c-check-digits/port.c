#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define COUNT(a) (sizeof(a) / sizeof *(a))

static int luhn(const char *number)
{
    int total = 0, doubled = 1;
    for (int i = (int)strlen(number) - 1; i >= 0; i--) {
        int digit = number[i] - '0';
        if (doubled && (digit *= 2) > 9)
            digit -= 9;
        total += digit;
        doubled = !doubled;
    }
    return (10 - total % 10) % 10;
}

static char isbn10(const char *number)
{
    int total = 0;
    for (int weight = 10; *number; weight--)
        total += weight * (*number++ - '0');
    return "0123456789X"[(11 - total % 11) % 11];
}

static uint32_t adler32(const char *text)
{
    uint32_t a = 1, b = 0;
    for (const unsigned char *p = (const unsigned char *)text; *p; p++) {
        a = (a + *p) % 65521;
        b = (b + a) % 65521;
    }
    return b << 16 | a;
}

static uint16_t crc16(const char *text)
{
    uint16_t crc = 0xFFFF;
    for (; *text; text++) {
        crc ^= (unsigned char)*text << 8;
        for (int bit = 0; bit < 8; bit++)
            crc = (crc & 0x8000) ? (crc << 1) ^ 0x1021 : crc << 1;
    }
    return crc;
}

int main(void)
{
    const char *numbers[] = {"799273987", "453201511", "030640615", "186197271", "555019283"};
    const char *messages[] = {
        "Wikipedia",
        "pay 120 EUR to account 7",
        "the quick brown fox jumps over the lazy dog",
    };

    for (size_t i = 0; i < COUNT(numbers); i++) {
        printf("luhn_%s: %d\n", numbers[i], luhn(numbers[i]));
        printf("isbn_%s: %c\n", numbers[i], isbn10(numbers[i]));
    }
    for (size_t i = 0; i < COUNT(messages); i++) {
        printf("adler_%zu: %" PRIu32 "\n", i, adler32(messages[i]));
        printf("crc_%zu: %d\n", i, crc16(messages[i]));
    }
    return 0;
}
