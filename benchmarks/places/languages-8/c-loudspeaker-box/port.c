/* Size sealed and vented boxes from a woofer's Thiele-Small figures. */
#include <complex.h>
#include <math.h>
#include <stdio.h>

#define FS 31.5
#define QES 0.42
#define QMS 4.6
#define QTS (QES * QMS / (QES + QMS))
#define QL 7.0
#define VAS 68.0
#define PORT_CM 7.5
#define C_AIR 343.0
#define NBANDS 8

static void sealed_box(double vb, double *qtc, double *f3)
{
    double stiffening = sqrt(1 + VAS / vb);
    double q = QTS * stiffening;
    double a = 1 / (q * q) - 2;

    *qtc = q;
    *f3 = FS * stiffening * sqrt((a + sqrt(a * a + 4)) / 2);
}

static double box_tuning(double vb)
{
    return FS * pow(VAS / vb, 0.31);
}

static double port_length_cm(double vb)
{
    double r = PORT_CM / 200;
    double k = 2 * M_PI * box_tuning(vb) / C_AIR;
    double acoustic = M_PI * r * r / (k * k * vb / 1000);
    return 100 * (acoustic - 1.46 * r);
}

static double vented_db(double vb, double hz)
{
    double h = box_tuning(vb) / FS, alpha = VAS / vb;
    double qq = QL * QTS;
    double a1 = (QL + h * QTS) / (sqrt(h) * qq);
    double a2 = (h + (alpha + 1 + h * h) * qq) / (h * qq);
    double a3 = (h * QL + QTS) / (sqrt(h) * qq);
    double complex s = I * hz / (FS * sqrt(h));
    double complex den = (((s + a1) * s + a2) * s + a3) * s + 1;
    return 20 * log10(cabs(s * s * s * s / den));
}

static double bass_level(double vb)
{
    double power = 0;

    for (int band = 0; band < NBANDS; band++) {
        double hz = 25 * exp2(band / 3.0);
        power += pow(10, vented_db(vb, hz) / 10);
    }
    return 10 * log10(power / NBANDS);
}

int main(void)
{
    static const int volumes[] = {30, 48, 75};
    double eta = 4 * M_PI * M_PI * pow(FS / C_AIR, 3) * (VAS / 1000) / QES;

    printf("sensitivity: %.12g\n", 112.1 + 10 * log10(eta));
    for (size_t i = 0; i < sizeof volumes / sizeof *volumes; i++) {
        int vb = volumes[i];
        double qtc, f3;

        sealed_box(vb, &qtc, &f3);
        printf("%d l sealed Q: %.12g\n", vb, qtc);
        printf("%d l sealed cutoff: %.12g\n", vb, f3);
        printf("%d l port length: %.12g\n", vb, port_length_cm(vb));
        printf("%d l level at 35 Hz: %.12g\n", vb, vented_db(vb, 35));
        printf("%d l bass level: %.12g\n", vb, bass_level(vb));
    }
    return 0;
}
