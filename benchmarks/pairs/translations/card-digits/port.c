#include <stdio.h>
#include <string.h>

static const char *PAYLOADS[] = {
    "7992739871",
    "453914880343646",
    "37828224631000",
    "601111111111111",
    "3056930902590",
    "49015420323751",
};

static int weighted_sum(const char *payload)
{
    int total = 0;
    int length = (int)strlen(payload);
    for (int i = length - 1; i >= 0; i--) {
        int digit = payload[i] - '0';
        if (i % 2 == 0) {
            digit *= 2;
            if (digit > 9)
                digit -= 9;
        }
        total += digit;
    }
    return total;
}

static int check_digit(const char *payload)
{
    return (10 - weighted_sum(payload) % 10) % 10;
}

int main(void)
{
    for (size_t i = 0; i < sizeof PAYLOADS / sizeof PAYLOADS[0]; i++)
        printf("%s: check digit %d\n", PAYLOADS[i], check_digit(PAYLOADS[i]));
    return 0;
}
