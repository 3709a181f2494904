/* What rewritten code calls. `common/sources.py` has the plan that it follows. GCC takes it under -ansi too. */
#ifndef HARNESS_WATCH
#define HARNESS_WATCH
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE 1
#endif
#pragma GCC system_header
#include <stdio.h>
#include <stdlib.h>

struct harness_point {
    long long count, spent, runs;
    double sum;
    char *plans[2];
    int is_read[2], is_always_logged, is_skipped;
};
/* Weak, so that all files of a program share one. */
__attribute__((weak)) struct harness_state {
    long long limits[6], left;
    struct harness_point *points;
    FILE *log, *blocks;
} harness;

static __inline__ FILE *harness_file(int point, const char *name, const char *mode) {
    char path[4096];
    if (point < 0) snprintf(path, sizeof path, "%s/%s", getenv("HARNESS_WATCH"), name);
    else snprintf(path, sizeof path, "%s/%d.%s", getenv("HARNESS_WATCH"), point, name);
    return fopen(path, mode);
}

static __inline__ struct harness_point *harness_at(int point) {
    int n;
    if (!harness.points) {
        FILE *file = harness_file(-1, "limits", "r");
        for (n = 0; n < 6; n++)
            if (fscanf(file, "%lld", &harness.limits[n]) != 1) exit(1);
        harness.points = (struct harness_point *)calloc(harness.limits[0] + 1, sizeof *harness.points);
        harness.left = harness.limits[2] < 0 ? harness.limits[1] : 0;
        harness.log = harness_file(-1, "log-0", "a");
        harness.blocks = harness_file(-1, "blocks-0", "a");
    }
    return &harness.points[point];
}

/* Gives the plan's next number, if it has one. */
static __inline__ int harness_next(int point, int is_keeps, long double *number) {
    struct harness_point *own = harness_at(point);
    char **plan = &own->plans[is_keeps], *line, *end;
    if (!own->is_read[is_keeps]) {
        FILE *file = harness_file(point, is_keeps ? "keeps" : "step", "r");
        own->is_read[is_keeps] = 1;
        if (file && !fseek(file, 0, SEEK_END)) {
            long size = ftell(file);
            rewind(file);
            if (!fread(*plan = (char *)calloc(size + 1, 1), 1, size, file)) *plan = 0;
            fclose(file);
        }
        if ((file = harness_file(point, "only", "r"))) own->is_always_logged = !fclose(file);
    }
    if (!(line = *plan) || !*line) return 0;
    while (*(*plan)++ != '\n') {}
    long long whole = strtoll(line, &end, 10);
    long double wanted = *end == '\n' ? whole : (long double)strtod(line, &end);
    return end != line ? (*number = wanted, 1) : 0;
}

static __inline__ int harness_begins(int point) {
    if (!(harness_at(point)->is_always_logged || harness.left > 0)) return 0;
    if (++harness.points[point].runs > harness.limits[5]) return 0;
    if (--harness.left == 0 && harness.limits[2] >= 0) exit(0);
    return fprintf(harness.log, "%d,", point);
}

/* The kinds are `b` for a truth, `i` for a whole number, `f` for a fraction and `o` for all else. */
static __inline__ void harness_show(int kind, long double number) {
    if (kind == 'b' || kind == 'o') fputs(kind == 'o' ? "[\"list\",0,null]" : number ? "true" : "false", harness.log);
    else fprintf(harness.log, kind == 'i' ? "%.0Lf" : "%.17Le", number);
}

static __inline__ void harness_log(int point, int kind, long double number) {
    if (harness_begins(point)) harness_show(kind, number), fputs(",\n", harness.log);
}

static __inline__ void harness_log_text(int point, const char *text) {
    int n;
    if (!harness_begins(point)) return;
    fputs(text ? "\"" : "null", harness.log);
    for (n = 0; text && n < 200 && text[n]; n++) fprintf(harness.log, text[n] == '"' || text[n] == '\\' ? "\\%c" : "%c", text[n]);
    fputs(text ? "\",\n" : ",\n", harness.log);
}

static __inline__ void harness_count(int point, long double number) {
    struct harness_point *own = harness_at(point);
    long long count = ++own->count, size = (1LL << (63 - __builtin_clzll(count))) >> 8;
    own->sum += (double)number;
    if (count < 32 || count % (size < 32 ? 32 : size) == 0) {
        fprintf(harness.blocks, "%d,%lld,%.17e,\n", point, count, own->sum);
        own->sum = 0;
    }
    if (count > harness.limits[4]) exit(1);
    if (point == harness.limits[2] && count == harness.limits[3]) {
        int n;
        for (n = 0; n < harness.limits[0]; n++) fprintf(harness.log, n ? ",%lld" : "-1,[%lld", harness.points[n].count);
        fputs("],\n", harness.log);
        harness.left = harness.limits[1] + 1;
    }
}

static __inline__ int harness_keeps(int point, int unused) {
    long double keeps = 1;
    if (harness_next(point, 1, &keeps)) harness_at(point)->is_skipped = !keeps;
    return !harness_at(point)->is_skipped;
}

#ifndef __cplusplus
typedef _Bool harness_truth;
#define HARNESS_KIND(v) _Generic(v, _Bool: 'b', float: 'f', double: 'f', long double: 'f', default: __builtin_classify_type(v) == 1 ? 'i' : 'o')
/* The value itself if it is a number, and else a zero that may be stored into. */
#define HARNESS_NUMBER(v) __builtin_choose_expr(HARNESS_KIND(v) == 'o', (int){0}, v)
/* A pointer to characters that may be changed is often a buffer with no end to read up to. */
#define HARNESS_LOG(point, v) __builtin_choose_expr(_Generic(v, const char *: 1, default: 0), \
    harness_log_text(point, _Generic(v, const char *: v, default: "")), harness_log(point, HARNESS_KIND(v), HARNESS_NUMBER(v)))
#define harness_part(point, ...) __extension__({ \
    __auto_type harness_value = __VA_ARGS__; \
    HARNESS_LOG(point, harness_value); \
    harness_value; })
#define HARNESS_STEP(type, point, ...) __extension__({ \
    type = __VA_ARGS__; \
    long double harness_wanted; \
    if (harness_next(point, 0, &harness_wanted)) HARNESS_NUMBER(harness_own) = harness_wanted; \
    HARNESS_LOG(point, harness_own); \
    harness_count(point, HARNESS_NUMBER(harness_own)); \
    harness_own; })
#define harness_step(point, ...) HARNESS_STEP(__auto_type harness_own, point, __VA_ARGS__)
#define harness_store(target, point, ...) HARNESS_STEP(__auto_type harness_own, point, (__typeof__(target))__VA_ARGS__)
#endif
#endif
