#include <stdio.h>
#include <stdlib.h>

#define NJOBS 8
#define SWITCH_COST 1

typedef struct job {
    const char *name;
    int arrival, length;
    int left, finish;
    struct job *next;
} job_t;

typedef struct {
    job_t *head, *tail;
} queue_t;

static job_t jobs[NJOBS] = {
    {"backup", 9, 17}, {"index", 0, 11}, {"mail", 3, 4}, {"render", 5, 23},
    {"ping", 14, 2}, {"report", 21, 9}, {"sync", 90, 7}, {"audit", 92, 13},
};

static void enqueue(queue_t *q, job_t *j)
{
    j->next = NULL;
    if (q->head)
        q->tail->next = j;
    else
        q->head = j;
    q->tail = j;
}

static job_t *dequeue(queue_t *q)
{
    job_t *j = q->head;
    q->head = j->next;
    return j;
}

static int by_arrival(const void *a, const void *b)
{
    return ((const job_t *)a)->arrival - ((const job_t *)b)->arrival;
}

static int by_value(const void *a, const void *b)
{
    int x = *(const int *)a, y = *(const int *)b;
    return (x > y) - (x < y);
}

static int admit(queue_t *q, int next, int now)
{
    while (next < NJOBS && jobs[next].arrival <= now)
        enqueue(q, &jobs[next++]);
    return next;
}

static int simulate(int quantum)
{
    queue_t ready = {0};
    const job_t *prev = NULL;
    int now = 0, next = 0, switches = 0;

    for (int i = 0; i < NJOBS; i++)
        jobs[i].left = jobs[i].length;

    while (next < NJOBS || ready.head) {
        if (!ready.head) {
            if (now < jobs[next].arrival)
                now = jobs[next].arrival;
            next = admit(&ready, next, now);
        }
        job_t *cur = dequeue(&ready);
        if (prev && prev != cur) {
            now += SWITCH_COST;
            switches++;
        }
        int slice = cur->left < quantum ? cur->left : quantum;
        now += slice;
        cur->left -= slice;
        next = admit(&ready, next, now);
        if (cur->left > 0)
            enqueue(&ready, cur);
        else
            cur->finish = now;
        prev = cur;
    }
    return switches;
}

int main(void)
{
    static const int quanta[] = {2, 5, 8, 12};

    qsort(jobs, NJOBS, sizeof *jobs, by_arrival);
    for (size_t k = 0; k < sizeof quanta / sizeof *quanta; k++) {
        int q = quanta[k], waits[NJOBS];
        int switches = simulate(q);
        double sum = 0, sum_sq = 0;

        for (int i = 0; i < NJOBS; i++) {
            int turnaround = jobs[i].finish - jobs[i].arrival;
            double share = (double)jobs[i].length / turnaround;
            waits[i] = turnaround - jobs[i].length;
            sum += share;
            sum_sq += share * share;
        }
        qsort(waits, NJOBS, sizeof *waits, by_value);
        double median = (waits[NJOBS / 2 - 1] + waits[NJOBS / 2]) / 2.0;
        double fairness = sum * sum / (NJOBS * sum_sq);

        printf("quantum %d switches: %d\n", q, switches);
        printf("quantum %d longest wait: %d\n", q, waits[NJOBS - 1]);
        printf("quantum %d median wait: %.6f\n", q, median);
        printf("quantum %d fairness: %.8f\n", q, fairness);
    }
    return 0;
}
