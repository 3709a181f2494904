/* What rewritten code calls, on top of C's logger. A place stays a place, and a temporary is moved. */
#pragma once
#pragma GCC system_header
#include "../c/logger.h"

#ifndef __cplusplus
/* A project's files in C are rewritten as its others are. */
#define harness_fields(...)
#else
extern "C++" {
#include <string>
#include <type_traits>
#include <utility>

// A member sees the private fields too, and changes nothing of the class's layout.
#define harness_fields(...) public: void harness_show_fields(int point) const { __VA_ARGS__ }

using harness_truth = bool;
struct harness_last {};
struct harness_second : harness_last {};
struct harness_first : harness_second {};
template <class T> using harness_if_number = typename std::enable_if<std::is_arithmetic<T>::value, int>::type;

template <class T, harness_if_number<T> = 0> void harness_put(int, const T &value, harness_first) {
    harness_show(std::is_same<T, bool>::value ? 'b' : std::is_integral<T>::value ? 'i' : 'f', value);
}
template <class T> void harness_put(int, const T &, harness_last) { harness_show('o', 0); }
inline void harness_put(int, const std::string &value, harness_first) {
    fputc('"', harness.log);
    for (char each : value) fprintf(harness.log, each == '"' || each == '\\' ? "\\%c" : "%c", each);
    fputc('"', harness.log);
}
inline void harness_put(int point, char value, harness_first rank) { harness_put(point, std::string(1, value), rank); }
// The last argument's type lets each of these find the others, wherever they are declared.
template <class... Parts> void harness_items(int point, const Parts &...parts) {
    int count = 0, each[] = {0, (fputs(count++ ? "," : "", harness.log), harness_put(point, parts, harness_first()), 0)...};
    (void)each;
}
template <class T> void harness_field(int point, const char *opening, const T &value) {
    fputs(opening, harness.log), harness_put(point, value, harness_first()), fputs("]", harness.log);
}
template <class T> auto harness_put(int point, const T &own, harness_first) -> decltype(own.harness_show_fields(point)) {
    fputs("[\"record\",0,[", harness.log), own.harness_show_fields(point), fputs("]]", harness.log);
}
template <class A, class B> void harness_put(int point, const std::pair<A, B> &pair, harness_first) {
    fputs("[\"list\",0,[", harness.log), harness_items(point, pair.first, pair.second), fputs("]]", harness.log);
}
template <class T> void harness_entry(int point, const T &item, std::false_type) { harness_items(point, item); }
template <class T> void harness_entry(int point, const T &item, std::true_type) {
    fputs("[", harness.log), harness_items(point, item.first, item.second), fputs("]", harness.log);
}
template <class T> std::true_type harness_is_map(typename T::mapped_type *);
template <class T> std::false_type harness_is_map(...);
template <class T> std::true_type harness_has_keys(typename T::key_type *);
template <class T> std::false_type harness_has_keys(...);
template <class T, class = typename T::value_type, class = typename T::const_iterator>
auto harness_put(int point, const T &items, harness_second) -> decltype(void(items.size()), void(items.begin())) {
    if ((harness_at(point)->spent += items.size()) > 10000) return harness_show('o', 0);
    decltype(harness_is_map<T>(0)) is_map;
    fprintf(harness.log, "[\"%s\",0,[", is_map ? "map" : decltype(harness_has_keys<T>(0))::value ? "set" : "list");
    int count = 0;
    for (const auto &each : items) fputs(count++ ? "," : "", harness.log), harness_entry(point, each, is_map);
    fputs("]]", harness.log);
}

template <class T> T harness_part(int point, T &&value) {
    if (harness_begins(point)) harness_put(point, value, harness_first()), fputs(",\n", harness.log);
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
}
#endif
