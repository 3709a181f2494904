// Taubin smoothing of a rippled torus mesh, tracking area, volume and diffuse shading.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <numbers>
#include <vector>

namespace {

struct Vec3 {
    double x = 0, y = 0, z = 0;
};

Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
Vec3 operator*(Vec3 a, double s) { return {a.x * s, a.y * s, a.z * s}; }
Vec3 operator/(Vec3 a, double s) { return {a.x / s, a.y / s, a.z / s}; }
double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
double length(Vec3 a) { return std::sqrt(dot(a, a)); }
Vec3 normalize(Vec3 a) { return a / length(a); }

constexpr double kShrink = 0.5, kInflate = -0.53;
constexpr Vec3 kLight{0.3, -0.5, 0.8};

class Torus {
public:
    Torus(int rings, int sides) : neighbours_(rings * sides) {
        const auto index = [=](int r, int s) { return r % rings * sides + s % sides; };
        for (int r = 0; r < rings; ++r) {
            for (int s = 0; s < sides; ++s) {
                const double u = 2 * std::numbers::pi * r / rings;
                const double v = 2 * std::numbers::pi * s / sides;
                const double tube = 0.7 + 0.08 * std::sin(5 * u + 3 * v) + 0.05 * std::cos(u - 0.4);
                const double reach = 2 + tube * std::cos(v);
                vertices_.push_back({reach * std::cos(u), reach * std::sin(u), tube * std::sin(v)});
                add_face(index(r, s), index(r + 1, s), index(r + 1, s + 1));
                add_face(index(r, s), index(r + 1, s + 1), index(r, s + 1));
            }
        }
    }

    void relax(double factor) {
        const auto previous = vertices_;
        for (std::size_t i = 0; i < vertices_.size(); ++i) {
            Vec3 sum;
            for (int j : neighbours_[i]) sum = sum + previous[j];
            vertices_[i] = previous[i] + (sum / neighbours_[i].size() - previous[i]) * factor;
        }
    }

    void report(int stage) const {
        const Vec3 light = normalize(kLight);
        double area = 0, volume = 0, lit = 0;
        for (const auto& [i, j, k] : faces_) {
            const Vec3 a = vertices_[i], b = vertices_[j], c = vertices_[k];
            const Vec3 normal = cross(b - a, c - a);
            const double face_area = 0.5 * length(normal);
            area += face_area;
            volume += dot(a, cross(b, c)) / 6;
            lit += face_area * std::max(0.0, dot(normalize(normal), light));
        }
        const auto [bottom, top] = std::ranges::minmax(vertices_, {}, &Vec3::z);
        std::printf("area_%d %.17g\n", stage, area);
        std::printf("volume_%d %.17g\n", stage, volume);
        std::printf("brightness_%d %.17g\n", stage, lit / area);
        std::printf("height_%d %.17g\n", stage, top.z - bottom.z);
    }

private:
    void add_face(int a, int b, int c) {
        faces_.push_back({a, b, c});
        neighbours_[a].push_back(b);
        neighbours_[b].push_back(c);
        neighbours_[c].push_back(a);
    }

    std::vector<Vec3> vertices_;
    std::vector<std::array<int, 3>> faces_;
    std::vector<std::vector<int>> neighbours_;
};

}  // namespace

int main() {
    Torus mesh(18, 10);
    mesh.report(0);
    for (int step = 1; step <= 12; ++step) {
        mesh.relax(kShrink);
        mesh.relax(kInflate);
        if (step % 4 == 0) mesh.report(step);
    }
}
