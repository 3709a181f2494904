#include <stdbool.h>
#include <stdio.h>

enum { MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY };

static int month_length(int year, int month)
{
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month - 1] + (month == 2 && leap);
}

static int day_of_year(int year, int month, int day)
{
    for (int m = 1; m < month; m++)
        day += month_length(year, m);
    return day;
}

static int weekday(int year, int yday)
{
    int y = year - 1;
    return (365 * y + y / 4 - y / 100 + y / 400 + yday - 1) % 7;
}

static int easter(int year)
{
    int golden = year % 19, century = year / 100, rest = year % 100;
    int lunar = (century - (century + 8) / 25 + 1) / 3;
    int epact = (19 * golden + century - century / 4 - lunar + 15) % 30;
    int offset = (32 + 2 * (century % 4) + 2 * (rest / 4) - epact - rest % 4) % 7;
    int shift = (golden + 11 * epact + 22 * offset) / 451;
    return day_of_year(year, 3, 22) + epact + offset - 7 * shift;
}

static int advent(int year)
{
    int eve = day_of_year(year, 12, 24);
    return eve - (weekday(year, eve) + 1) % 7 - 21;
}

static int unlucky_fridays(int year)
{
    int count = 0;
    for (int month = 1; month <= 12; month++)
        count += weekday(year, day_of_year(year, month, 13)) == FRIDAY;
    return count;
}

static void show(const char *label, int year, int day)
{
    int month = 1;
    while (day > month_length(year, month))
        day -= month_length(year, month++);
    printf("%s_%d: %04d-%02d-%02d\n", label, year, year, month, day);
}

int main(void)
{
    const int years[] = {1900, 1981, 2000, 2024, 2038};
    for (size_t i = 0; i < sizeof years / sizeof *years; i++) {
        int year = years[i], sunday = easter(year);
        show("ash_wednesday", year, sunday - 46);
        show("easter", year, sunday);
        show("pentecost", year, sunday + 49);
        show("advent", year, advent(year));
        printf("fridays_%d: %d\n", year, unlucky_fridays(year));
    }
    return 0;
}
