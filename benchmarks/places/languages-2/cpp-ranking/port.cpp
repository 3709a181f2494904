#include <algorithm>
#include <cctype>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

using Counts = std::unordered_map<std::string, int>;

static std::string stem(const std::string& word) {
    const auto n = word.size();
    if (word[n - 1] == 's' && word[n - 2] != 's') return word.substr(0, n - 1);
    return word;
}

static std::vector<std::string> tokenize(const std::string& text) {
    static const std::set<std::string> stop_words{"the", "and", "from", "for", "when"};
    std::vector<std::string> tokens;
    std::string word;
    for (unsigned char c : text + ' ') {
        if (std::isalpha(c)) {
            word += static_cast<char>(std::tolower(c));
            continue;
        }
        if (word.size() > 2 && !stop_words.count(word)) tokens.push_back(stem(word));
        word.clear();
    }
    return tokens;
}

static int lookup(const Counts& counts, const std::string& word) {
    const auto it = counts.find(word);
    return it == counts.end() ? 0 : it->second;
}

class Index {
public:
    void add(const std::string& text) {
        const auto words = tokenize(text);
        auto& bag = bags_.emplace_back();
        for (const auto& word : words)
            if (++bag[word] == 1) ++doc_freq_[word];
        lengths_.push_back(words.size());
        total_length_ += words.size();
    }

    std::size_t size() const { return bags_.size(); }
    std::size_t vocabulary() const { return doc_freq_.size(); }
    double average_length() const { return static_cast<double>(total_length_) / size(); }

    double score(const std::string& query, std::size_t doc) const {
        const double norm = k1 * (1 - b + b * lengths_[doc] / average_length());
        double total = 0.0;
        for (const auto& word : tokenize(query)) {
            const double tf = lookup(bags_[doc], word);
            const double df = lookup(doc_freq_, word);
            const double idf = std::log(1 + (size() - df + 0.5) / (df + 0.5));
            total += idf * tf * (k1 + 1) / (tf + norm);
        }
        return total;
    }

private:
    static constexpr double k1 = 1.4, b = 0.75;
    std::vector<Counts> bags_;
    std::vector<std::size_t> lengths_;
    std::size_t total_length_ = 0;
    Counts doc_freq_;
};

int main() {
    const std::vector<std::string> documents{
        "The river floods the low fields, and the fields feed the town.",
        "A stone bridge crosses the river near the old mill.",
        "Mills grind grain; grain comes from fields beyond the bridge.",
        "Town markets sell grain, fish and stone on market days.",
        "Fish swim up the river when spring floods pass the mill and the river clears.",
        "Old roads lead to town.",
    };
    const std::vector<std::string> queries{
        "river floods", "old stone mills", "grain for the town market", "fish fields"};

    Index index;
    for (const auto& text : documents) index.add(text);

    std::cout << "vocabulary: " << index.vocabulary() << '\n' << std::fixed;
    std::cout << "average length: " << std::setprecision(6) << index.average_length() << '\n';
    for (const auto& query : queries) {
        std::vector<std::pair<std::size_t, double>> hits;
        for (std::size_t doc = 0; doc < index.size(); ++doc)
            hits.emplace_back(doc, index.score(query, doc));
        std::stable_sort(hits.begin(), hits.end(),
                         [](const auto& x, const auto& y) { return x.second > y.second; });
        for (int i = 0; i < 3; ++i)
            std::cout << query << " #" << i + 1 << ": document " << hits[i].first
                      << " score " << std::setprecision(8) << hits[i].second << '\n';
    }
}
