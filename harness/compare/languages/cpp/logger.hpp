// What rewritten code calls, on top of C's logger. A place stays a place, and a temporary is moved.
#pragma once
#pragma GCC system_header
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "../c/logger.h"

using harness_truth = bool;
template <class T> using harness_if_number = typename std::enable_if<std::is_arithmetic<T>::value, int>::type;

template <class T, harness_if_number<T> = 0> void harness_put(int, const T &value, int) {
    harness_show(std::is_same<T, bool>::value ? 'b' : std::is_integral<T>::value ? 'i' : 'f', value);
}
template <class T> void harness_put(int, const T &, long) { harness_show('o', 0); }
inline void harness_put(int, const std::string &value, int) {
    fputc('"', harness.log);
    for (char each : value) fprintf(harness.log, each == '"' || each == '\\' ? "\\%c" : "%c", each);
    fputc('"', harness.log);
}
inline void harness_put(int point, char value, int) { harness_put(point, std::string(1, value), 0); }
template <class A, class B> void harness_put(int point, const std::pair<A, B> &pair, int) {
    fputs("[\"list\",0,[", harness.log), harness_put(point, pair.first, 0);
    fputs(",", harness.log), harness_put(point, pair.second, 0), fputs("]]", harness.log);
}
template <class T> void harness_put(int point, const std::vector<T> &items, int) {
    if ((harness_at(point)->spent += items.size()) > 10000) return harness_show('o', 0);
    fputs("[\"list\",0,[", harness.log);
    for (size_t n = 0; n < items.size(); n++) fputs(n ? "," : "", harness.log), harness_put(point, items[n], 0);
    fputs("]]", harness.log);
}

template <class T> T harness_part(int point, T &&value) {
    if (harness_begins(point)) harness_put(point, value, 0), fputs(",\n", harness.log);
    return std::forward<T>(value);
}

template <class T, class Own = typename std::decay<T>::type, harness_if_number<Own> = 0>
Own harness_taken(int point, T &&value, int) {
    long double wanted = value;
    Own own = harness_next(point, 0, &wanted) ? Own(wanted) : value;
    return harness_part(point, own), harness_count(point, own), own;
}
template <class T> T harness_taken(int point, T &&value, long) {
    long double unused;
    harness_next(point, 0, &unused), harness_part(point, value), harness_count(point, 0);
    return std::forward<T>(value);
}
#define harness_step(point, ...) harness_taken(point, __VA_ARGS__, 0)

// A number that is stored takes its target's type first.
template <class Target, class T, class Own = typename std::decay<Target>::type, harness_if_number<Own> = 0>
Own harness_as(T &&value, int) { return value; }
template <class Target, class T> T harness_as(T &&value, long) { return std::forward<T>(value); }
#define harness_store(target, point, ...) harness_step(point, harness_as<decltype(target)>(__VA_ARGS__, 0))
