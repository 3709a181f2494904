/* Factorisations and the arithmetic functions that follow from them. */
#include <stdio.h>

typedef long long i64;

enum { MAX_PRIMES = 16, BASE = 23 };

struct factors {
    int count;
    i64 prime[MAX_PRIMES];
    int exp[MAX_PRIMES];
};

static void push(struct factors *f, i64 p, int e)
{
    f->prime[f->count] = p;
    f->exp[f->count] = e;
    f->count++;
}

static struct factors factor(i64 n)
{
    struct factors f = {0};

    for (i64 d = 2; d * d <= n; d += d == 2 ? 1 : 2) {
        int e = 0;
        while (n % d == 0) {
            n /= d;
            e++;
        }
        if (e > 0)
            push(&f, d, e);
    }
    if (n > 1)
        push(&f, n, 1);
    return f;
}

static i64 ipow(i64 b, int e)
{
    i64 r = 1;

    while (e-- > 0)
        r *= b;
    return r;
}

static i64 gcd(i64 a, i64 b)
{
    return b ? gcd(b, a % b) : a;
}

static i64 powmod(i64 b, i64 e, i64 m)
{
    i64 r = 1;

    for (; e > 0; e >>= 1) {
        if (e & 1)
            r = r * b % m;
        b = b * b % m;
    }
    return r;
}

static i64 invmod(i64 a, i64 m)
{
    i64 r0 = m;
    i64 r1 = a;
    i64 t0 = 0;
    i64 t1 = 1;

    while (r1 != 0) {
        i64 q = r0 / r1;
        i64 r2 = r0 - q * r1;
        i64 t2 = t0 - q * t1;
        r0 = r1;
        r1 = r2;
        t0 = t1;
        t1 = t2;
    }
    return (t0 % m + m) % m;
}

static i64 mult_order(i64 b, i64 m, i64 lambda)
{
    struct factors f = factor(lambda);
    i64 k = lambda;

    for (int i = 0; i < f.count; i++) {
        i64 p = f.prime[i];
        while (k % p == 0 && powmod(b, k / p, m) == 1)
            k /= p;
    }
    return k;
}

static void report(i64 n)
{
    struct factors f = factor(n);
    i64 tau = 1;
    i64 phi = 1;
    i64 sigma = 1;
    i64 lambda = 1;

    for (int i = 0; i < f.count; i++) {
        i64 p = f.prime[i];
        int e = f.exp[i];
        i64 units = (p - 1) * ipow(p, e - 1);
        tau *= e + 1;
        phi *= units;
        sigma *= (ipow(p, e + 1) - 1) / (p - 1);
        if (p == 2 && e >= 3)
            units /= 2;
        lambda = lambda / gcd(lambda, units) * units;
    }
    printf("%lld divisors: %lld\n", n, tau);
    printf("%lld totient: %lld\n", n, phi);
    printf("%lld abundance: %lld\n", n, sigma - 2 * n);
    printf("%lld carmichael: %lld\n", n, lambda);
    printf("%lld order of 23: %lld\n", n, mult_order(BASE, n, lambda));
    printf("%lld inverse of 23: %lld\n", n, invmod(BASE, n));
}

int main(void)
{
    static const i64 inputs[] = {5040, 41041, 360448, 9699691, 123456789};

    for (size_t i = 0; i < sizeof inputs / sizeof inputs[0]; i++)
        report(inputs[i]);
    return 0;
}
