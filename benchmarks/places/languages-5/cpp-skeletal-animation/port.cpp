// Keyframed arm: quaternion interpolation and forward kinematics.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

struct Vec3 {
    double x, y, z;
};

struct Quat {
    double w, x, y, z;

    static Quat fromAxisAngle(Vec3 axis, double degrees) {
        const double half = degrees * M_PI / 360.0;
        const double s = std::sin(half) / std::hypot(axis.x, axis.y, axis.z);
        return {std::cos(half), axis.x * s, axis.y * s, axis.z * s};
    }
    Quat conjugate() const { return {w, -x, -y, -z}; }
};

Quat operator*(double s, Quat q) { return {s * q.w, s * q.x, s * q.y, s * q.z}; }
Quat operator+(Quat a, Quat b) { return {a.w + b.w, a.x + b.x, a.y + b.y, a.z + b.z}; }
double dot(Quat a, Quat b) { return a.w * b.w + a.x * b.x + a.y * b.y + a.z * b.z; }

Quat operator*(Quat a, Quat b) {
    return {a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
            a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
            a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
            a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w};
}

Quat slerp(Quat from, Quat to, double t) {
    if (dot(from, to) < 0.0) to = -1.0 * to;
    const double cosTheta = dot(from, to);
    double fromWeight = 1.0 - t, toWeight = t;
    if (cosTheta < 0.9995) {
        const double theta = std::acos(cosTheta);
        fromWeight = std::sin(fromWeight * theta);
        toWeight = std::sin(toWeight * theta);
    }
    const Quat blend = fromWeight * from + toWeight * to;
    return (1.0 / std::sqrt(dot(blend, blend))) * blend;
}

struct Pose {
    Vec3 axis;
    double degrees;
    Quat rotation() const { return Quat::fromAxisAngle(axis, degrees); }
};

struct Bone {
    double length;
    Pose keys[4];
};

constexpr int kFps = 30;
constexpr std::array<double, 4> kKeyTimes{0.0, 0.4, 1.1, 1.6};
constexpr Bone kArm[] = {
    {0.32, {{{0, 0, 1}, 10}, {{0, 1, 2}, 65}, {{1, 1, 0}, 110}, {{0, 0, 1}, 10}}},
    {0.27, {{{0, 1, 0}, 20}, {{0, 1, 1}, 95}, {{1, 3, 0}, 320}, {{0, 1, 0}, 20}}},
    {0.09, {{{1, 0, 1}, -30}, {{1, 0, 1}, -28}, {{2, 1, 1}, 45}, {{1, 0, 1}, -30}}},
};

double smoothstep(double t) { return t * t * (3.0 - 2.0 * t); }

Vec3 fingertipAt(int frame) {
    const double seconds = static_cast<double>(frame) / kFps;
    const double clipTime = std::fmod(seconds, kKeyTimes.back());
    const auto next = std::upper_bound(kKeyTimes.begin(), kKeyTimes.end(), clipTime) - kKeyTimes.begin();
    const auto prev = next - 1;
    const double t = smoothstep((clipTime - kKeyTimes[prev]) / (kKeyTimes[next] - kKeyTimes[prev]));

    Quat world{1, 0, 0, 0};
    Vec3 tip{0.18, 1.45, 0.0};
    for (const Bone& bone : kArm) {
        const Quat local = slerp(bone.keys[prev].rotation(), bone.keys[next].rotation(), t);
        world = world * local;
        const Quat reach = world * Quat{0, bone.length, 0, 0} * world.conjugate();
        tip = {tip.x + reach.x, tip.y + reach.y, tip.z + reach.z};
    }
    return tip;
}

int main() {
    for (int frame : {3, 17, 26, 41, 55}) {
        const auto [x, y, z] = fingertipAt(frame);
        std::printf("frame %d x %.11g\n", frame, x);
        std::printf("frame %d y %.11g\n", frame, y);
        std::printf("frame %d z %.11g\n", frame, z);
    }

    double pathLength = 0.0, longestStep = 0.0;
    Vec3 last = fingertipAt(0);
    for (int frame = 1; frame <= 48; ++frame) {
        const Vec3 now = fingertipAt(frame);
        const double step = std::hypot(now.x - last.x, now.y - last.y, now.z - last.z);
        pathLength += step;
        longestStep = std::max(longestStep, step);
        last = now;
    }
    std::printf("path length %.11g\n", pathLength);
    std::printf("top speed %.11g\n", longestStep * kFps);
}
