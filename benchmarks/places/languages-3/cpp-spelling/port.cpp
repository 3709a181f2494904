// Spelling suggestions from edit distance, bigram overlap and word frequency.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace {

const std::vector<std::pair<std::string, int>> kLexicon = {
    {"receive", 310}, {"relieve", 95}, {"recipe", 140}, {"separate", 260},
    {"desperate", 80}, {"their", 2100}, {"there", 2500}, {"three", 900},
    {"banana", 60}, {"bandana", 12}, {"committee", 170}, {"commute", 45},
    {"necessary", 330}, {"accessory", 38}, {"address", 410},
};

struct Candidate {
    std::string word;
    int edits;
    double similarity;
    double score;
};

int editDistance(const std::string& s, const std::string& t) {
    std::vector<std::vector<int>> dp(s.size() + 1, std::vector<int>(t.size() + 1));
    for (size_t r = 0; r <= s.size(); ++r) {
        for (size_t c = 0; c <= t.size(); ++c) {
            if (r == 0 || c == 0) {
                dp[r][c] = static_cast<int>(r + c);
                continue;
            }
            const int replace = dp[r - 1][c - 1] + (s[r - 1] != t[c - 1]);
            dp[r][c] = std::min({dp[r - 1][c] + 1, dp[r][c - 1] + 1, replace});
            if (r > 1 && c > 1 && s[r - 1] == t[c - 2] && s[r - 2] == t[c - 1]) {
                dp[r][c] = std::min(dp[r][c], dp[r - 2][c - 2] + 1);
            }
        }
    }
    return dp.back().back();
}

std::set<std::string> letterPairs(const std::string& word) {
    const std::string framed = "^" + word + "$";
    std::set<std::string> pairs;
    for (size_t pos = 0; pos + 1 < framed.size(); ++pos) {
        pairs.insert(framed.substr(pos, 2));
    }
    return pairs;
}

double jaccard(const std::string& s, const std::string& t) {
    const auto left = letterPairs(s);
    const auto right = letterPairs(t);
    size_t shared = 0;
    for (const auto& pair : left) {
        shared += right.count(pair);
    }
    return static_cast<double>(shared) / (left.size() + right.size() - shared);
}

std::vector<Candidate> suggest(const std::string& typo) {
    double corpusSize = 0;
    for (const auto& entry : kLexicon) {
        corpusSize += entry.second;
    }
    std::vector<Candidate> found;
    for (const auto& [word, frequency] : kLexicon) {
        const int edits = editDistance(typo, word);
        const double similarity = jaccard(typo, word);
        const double prior = std::log(frequency / corpusSize);
        found.push_back({word, edits, similarity, prior - 2.5 * edits + 3.0 * similarity});
    }
    std::stable_sort(found.begin(), found.end(), [](const Candidate& a, const Candidate& b) {
        return a.score > b.score;
    });
    return found;
}

}  // namespace

int main() {
    int totalEdits = 0;
    for (const char* typo : {"recieve", "seperate", "thier", "bananna", "comittee", "neccesary", "adres"}) {
        const auto candidates = suggest(typo);
        const Candidate& top = candidates[0];
        const Candidate& runnerUp = candidates[1];
        const double lead = top.score - runnerUp.score;
        totalEdits += top.edits;
        std::printf("%s suggestion: %s\n", typo, top.word.c_str());
        std::printf("%s overlap: %.4f\n", typo, top.similarity);
        std::printf("%s score: %.4f\n", typo, top.score);
        std::printf("%s lead over %s: %.4f\n", typo, runnerUp.word.c_str(), lead);
    }
    std::printf("total edits: %d\n", totalEdits);
}
