// Fixations and saccades in an eye-tracker recording.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <map>
#include <numeric>
#include <vector>

struct Sample { int x, y; };
struct Fixation { double x, y; int ms; };
using Cursor = std::vector<Sample>::const_iterator;

constexpr int sample_ms = 40;
constexpr double pixel_mm = 0.27, distance_mm = 620.0;

const std::vector<Sample> gaze{
    {212, 305}, {215, 301}, {210, 308}, {214, 304}, {217, 306}, {330, 290}, {468, 271},
    {472, 268}, {470, 275}, {475, 270}, {640, 420}, {802, 566}, {806, 571}, {799, 569},
    {804, 563}, {808, 568}, {803, 572}, {610, 590}, {607, 594}, {395, 612}, {391, 618},
    {398, 615}, {300, 450}, {236, 322}, {240, 318}, {233, 325}, {238, 329}, {241, 324},
    {235, 320}, {244, 327}, {520, 180}, {871, 142}, {866, 147}, {874, 139}, {869, 151}};

int dispersion(Cursor first, Cursor last) {
    auto [left, right] = std::minmax_element(first, last, [](Sample a, Sample b) { return a.x < b.x; });
    auto [top, bottom] = std::minmax_element(first, last, [](Sample a, Sample b) { return a.y < b.y; });
    return (right->x - left->x) + (bottom->y - top->y);
}

std::vector<Fixation> detect(const std::vector<Sample>& samples, int limit = 22, int shortest = 3) {
    std::vector<Fixation> found;
    for (auto first = samples.begin(); samples.end() - first >= shortest;) {
        auto last = first + shortest;
        if (dispersion(first, last) > limit) {
            ++first;
            continue;
        }
        while (last != samples.end() && dispersion(first, last + 1) <= limit) ++last;
        const int n = last - first;
        double sx = 0, sy = 0;
        for (; first != last; ++first) {
            sx += first->x;
            sy += first->y;
        }
        found.push_back({sx / n, sy / n, n * sample_ms});
    }
    return found;
}

double visual_angle(const Fixation& from, const Fixation& to) {
    const double size = std::hypot(to.x - from.x, to.y - from.y) * pixel_mm;
    return 2 * std::atan(size / (2 * distance_mm)) * 180 / M_PI;
}

double dwell_entropy(const std::vector<Fixation>& found, double total_ms) {
    std::map<std::pair<int, int>, int> dwell;
    for (const auto& f : found)
        dwell[{static_cast<int>(f.x / 320), static_cast<int>(f.y / 360)}] += f.ms;
    double bits = 0;
    for (const auto& [zone, ms] : dwell) {
        const double share = ms / total_ms;
        bits -= share * std::log2(share);
    }
    return bits;
}

double sum(const std::vector<double>& v) { return std::accumulate(v.begin(), v.end(), 0.0); }

double median(std::vector<double> v) {
    std::sort(v.begin(), v.end());
    const auto mid = v.size() / 2;
    return v.size() % 2 ? v[mid] : (v[mid - 1] + v[mid]) / 2;
}

double stdev(const std::vector<double>& v) {
    const double mean = sum(v) / v.size();
    double squares = 0;
    for (double x : v) squares += (x - mean) * (x - mean);
    return std::sqrt(squares / (v.size() - 1));
}

int main() {
    const auto found = detect(gaze);
    std::vector<double> durations, angles, speeds;
    for (const auto& f : found) durations.push_back(f.ms);
    int leftward = 0;
    for (std::size_t i = 1; i < found.size(); ++i) {
        angles.push_back(visual_angle(found[i - 1], found[i]));
        speeds.push_back(520 * (1 - std::exp(-angles.back() / 8.5)));
        if (found[i].x < found[i - 1].x) ++leftward;
    }
    std::printf("fixations %zu\n", found.size());
    std::printf("fixated_ms %.0f\n", sum(durations));
    std::printf("median_ms %.10g\n", median(durations));
    std::printf("scanpath_deg %.10g\n", sum(angles));
    std::printf("longest_deg %.10g\n", *std::max_element(angles.begin(), angles.end()));
    std::printf("amplitude_sd %.10g\n", stdev(angles));
    std::printf("mean_peak_speed %.10g\n", sum(speeds) / speeds.size());
    std::printf("leftward %d\n", leftward);
    std::printf("dwell_entropy %.10g\n", dwell_entropy(found, sum(durations)));
}
