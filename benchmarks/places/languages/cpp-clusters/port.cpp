#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <vector>

struct Point {
    double x = 0.0, y = 0.0;
};

double distance2(const Point& a, const Point& b) {
    const double dx = a.x - b.x, dy = a.y - b.y;
    return dx * dx + dy * dy;
}

Point centroid(const std::vector<Point>& group) {
    Point sum;
    for (const auto& p : group) {
        sum.x += p.x;
        sum.y += p.y;
    }
    return {sum.x / group.size(), sum.y / group.size()};
}

int main() {
    const std::vector<Point> points{
        {1.1, 2.3}, {1.9, 1.4}, {0.6, 1.7}, {7.2, 8.1}, {8.4, 7.3}, {6.8, 6.6},
        {4.1, 0.7}, {5.3, 1.2}, {4.7, 2.6}, {3.2, 4.4}, {5.9, 4.9}, {2.4, 3.1}};
    std::vector<Point> centres(points.begin(), points.begin() + 3);
    std::vector<std::vector<Point>> groups;
    for (int round = 0; round < 5; ++round) {
        groups.assign(centres.size(), {});
        for (const auto& p : points) {
            auto closer = [&p](const Point& a, const Point& b) {
                return distance2(p, a) < distance2(p, b);
            };
            auto best = std::min_element(centres.begin(), centres.end(), closer);
            groups[best - centres.begin()].push_back(p);
        }
        for (std::size_t k = 0; k < groups.size(); ++k) {
            if (!groups[k].empty()) centres[k] = centroid(groups[k]);
        }
    }

    std::cout << std::fixed << std::setprecision(9);
    double inertia = 0.0;
    for (std::size_t k = 0; k < groups.size(); ++k) {
        for (const auto& p : groups[k]) inertia += distance2(p, centres[k]);
        std::cout << "centre" << k << ' ' << centres[k].x << ' ' << centres[k].y << '\n';
    }
    std::cout << "inertia " << inertia << '\n';
    std::cout << "spread " << std::sqrt(inertia / points.size()) << '\n';
}
