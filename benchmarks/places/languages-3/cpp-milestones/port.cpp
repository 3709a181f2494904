// Critical path and crew loading for a small building project.
#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <map>
#include <numeric>
#include <string>
#include <vector>

struct Activity {
    std::string name;
    int best;
    int likely;
    int worst;
    int workers;
    std::vector<std::string> needs;

    int duration() const {
        return (best + 4 * likely + worst + 5) / 6;
    }
};

using Plan = std::vector<Activity>;
using Dates = std::map<std::string, int>;

struct Schedule {
    Dates start;
    Dates end;
    int length = 0;
};

static Schedule forwardPass(const Plan& plan) {
    Schedule s;
    for (const auto& act : plan) {
        int ready = 0;
        for (const auto& dep : act.needs) {
            ready = std::max(ready, s.end.at(dep));
        }
        s.start[act.name] = ready;
        s.end[act.name] = ready + act.duration();
        s.length = std::max(s.length, s.end[act.name]);
    }
    return s;
}

static Dates latestStarts(const Plan& plan, int length) {
    Dates deadline;
    for (const auto& act : plan) {
        deadline[act.name] = length;
    }
    Dates latest;
    for (auto it = plan.rbegin(); it != plan.rend(); ++it) {
        const int begin = deadline[it->name] - it->duration();
        latest[it->name] = begin;
        for (const auto& dep : it->needs) {
            deadline[dep] = std::min(deadline[dep], begin);
        }
    }
    return latest;
}

int main() {
    const Plan plan = {
        {"survey", 2, 3, 7, 2, {}},
        {"permit", 5, 9, 20, 1, {"survey"}},
        {"dig", 3, 4, 8, 4, {"survey"}},
        {"footing", 4, 6, 9, 5, {"permit", "dig"}},
        {"frame", 8, 11, 19, 6, {"footing"}},
        {"drains", 3, 5, 6, 3, {"dig"}},
        {"roof", 4, 7, 12, 4, {"frame"}},
        {"wiring", 3, 4, 9, 2, {"frame"}},
        {"plaster", 5, 6, 10, 3, {"roof", "wiring", "drains"}},
        {"garden", 2, 5, 11, 2, {"drains", "footing"}},
        {"handover", 1, 1, 3, 1, {"plaster", "garden"}},
    };
    const Schedule schedule = forwardPass(plan);
    const Dates latest = latestStarts(plan, schedule.length);

    std::string path;
    double variance = 0.0;
    std::vector<int> onSite(schedule.length);
    for (const auto& act : plan) {
        const int start = schedule.start.at(act.name);
        const int slack = latest.at(act.name) - start;
        if (slack == 0) {
            const double sigma = (act.worst - act.best) / 6.0;
            variance += sigma * sigma;
            path += " " + act.name;
        }
        for (int day = start; day < schedule.end.at(act.name); ++day) {
            onSite[day] += act.workers;
        }
        std::cout << act.name << ": start " << start << " slack " << slack << '\n';
    }

    const auto peak = std::max_element(onSite.begin(), onSite.end());
    const double workerDays = std::accumulate(onSite.begin(), onSite.end(), 0.0);
    std::cout << std::fixed << std::setprecision(4);
    std::cout << "project days: " << schedule.length << '\n';
    std::cout << "critical path:" << path << '\n';
    std::cout << "deviation: " << std::sqrt(variance) << '\n';
    std::cout << "busiest day: " << peak - onSite.begin() << '\n';
    std::cout << "peak crew: " << *peak << '\n';
    std::cout << "mean crew: " << workerDays / schedule.length << '\n';
}
