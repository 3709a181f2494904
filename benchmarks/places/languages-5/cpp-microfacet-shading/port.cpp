// Cook-Torrance shading of a few materials under point lights.
#include <array>
#include <cmath>
#include <cstdio>
#include <string>
#include <vector>

namespace {

struct Vec3 {
    double x, y, z;
    Vec3 operator+(const Vec3& o) const { return {x + o.x, y + o.y, z + o.z}; }
    Vec3 operator-(const Vec3& o) const { return {x - o.x, y - o.y, z - o.z}; }
    double dot(const Vec3& o) const { return x * o.x + y * o.y + z * o.z; }
    Vec3 normalized() const {
        const double len = std::sqrt(dot(*this));
        return {x / len, y / len, z / len};
    }
};

using Rgb = std::array<double, 3>;

struct Material {
    std::string name;
    Rgb albedo;
    double roughness, metallic;
};

struct PointLight {
    Vec3 position;
    double power;
};

const std::vector<Material> kMaterials{
    {"gold", {1.0, 0.77, 0.34}, 0.35, 1.0},
    {"plastic", {0.12, 0.31, 0.8}, 0.5, 0.0},
    {"rust", {0.45, 0.2, 0.09}, 0.82, 0.3},
};
constexpr PointLight kLights[] = {
    {{-1.5, 2.0, 3.0}, 24.0},
    {{3.0, 0.5, 1.0}, 9.0},
    {{0.5, -2.0, -1.5}, 14.0},
};
constexpr Vec3 kEye{2.2, -2.4, 2.5};
constexpr Vec3 kPoints[] = {{0.0, 0.0, 1.0}, {0.6, -0.64, 0.48}};

double ggx(double nDotH, double roughness) {
    const double alpha = roughness * roughness;
    const double alphaSq = alpha * alpha;
    const double d = nDotH * nDotH * (alphaSq - 1.0) + 1.0;
    return alphaSq / (M_PI * d * d);
}

double smith(double nDotL, double nDotV, double roughness) {
    const double k = (roughness + 1.0) * (roughness + 1.0) / 8.0;
    const auto g1 = [k](double c) { return c / (c * (1.0 - k) + k); };
    return g1(nDotL) * g1(nDotV);
}

double schlick(double f0, double cosine) {
    return f0 + (1.0 - f0) * std::pow(1.0 - cosine, 5);
}

Rgb shade(const Vec3& p, const Material& m) {
    const Vec3 n = p.normalized();
    const Vec3 v = (kEye - p).normalized();
    Rgb out = m.albedo;
    for (double& c : out) c *= 0.03;

    for (const auto& [position, power] : kLights) {
        const Vec3 toLight = position - p;
        const Vec3 l = toLight.normalized();
        const double nDotL = n.dot(l), nDotV = n.dot(v);
        if (nDotL <= 0.0) continue;
        const Vec3 h = (l + v).normalized();
        const double visibility = smith(nDotL, nDotV, m.roughness) / (4.0 * nDotL * nDotV);
        const double specular = ggx(n.dot(h), m.roughness) * visibility;
        const double irradiance = nDotL * power / toLight.dot(toLight);
        for (std::size_t c = 0; c < out.size(); ++c) {
            const double f0 = 0.04 * (1.0 - m.metallic) + m.albedo[c] * m.metallic;
            const double f = schlick(f0, h.dot(v));
            const double diffuse = (1.0 - f) * (1.0 - m.metallic) * m.albedo[c] / M_PI;
            out[c] += (diffuse + f * specular) * irradiance;
        }
    }
    return out;
}

double luminance(const Rgb& c) { return 0.2126 * c[0] + 0.7152 * c[1] + 0.0722 * c[2]; }

double toneMap(double linear) {
    const double compressed = linear / (1.0 + linear);
    return std::pow(compressed, 5.0 / 11);
}

}  // namespace

int main() {
    for (const auto& material : kMaterials) {
        int index = 0;
        for (const auto& point : kPoints) {
            const Rgb colour = shade(point, material);
            std::printf("%s p%d luminance %.12g\n", material.name.c_str(), index, luminance(colour));
            for (int c = 0; c < 3; ++c)
                std::printf("%s p%d %c %.12g\n", material.name.c_str(), index, "rgb"[c], toneMap(colour[c]));
            ++index;
        }
    }
}
