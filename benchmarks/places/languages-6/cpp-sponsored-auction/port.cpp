// Second-price auctions for sponsored search slots, with budgets in cents.
#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

struct Account {
    int quality;  // percent
    int budget;
    int spent = 0;
    int clicks = 0;

    int remaining() const { return budget - spent; }
};

struct Auction {
    std::string keyword;
    int searches;
    std::string bids;
};

struct Entry {
    std::string advertiser;
    int score;
};

using Ledger = std::map<std::string, Account>;

constexpr std::array<int, 3> clicks_per_mille{92, 55, 31};
constexpr int reserve_score = 3000;

int ceil_div(int a, int b) { return (a + b - 1) / b; }

std::vector<Entry> rank_bids(const std::string& bids, const Ledger& ledger) {
    std::vector<Entry> entries;
    std::istringstream words(bids);
    for (std::string word; words >> word;) {
        const auto sep = word.find('=');
        const std::string name = word.substr(0, sep);
        const int bid = std::stoi(word.substr(sep + 1));
        const Account& account = ledger.at(name);
        if (account.remaining() < bid) continue;
        const int score = bid * account.quality;
        if (score >= reserve_score) entries.push_back({name, score});
    }
    std::sort(entries.begin(), entries.end(), [](const Entry& a, const Entry& b) {
        return std::tie(b.score, a.advertiser) < std::tie(a.score, b.advertiser);
    });
    return entries;
}

int run_auction(const Auction& auction, Ledger& ledger) {
    const auto ranked = rank_bids(auction.bids, ledger);
    const auto filled = std::min(ranked.size(), clicks_per_mille.size());
    int revenue = 0;
    for (std::size_t slot = 0; slot < filled; ++slot) {
        Account& winner = ledger.at(ranked[slot].advertiser);
        const int rival = slot + 1 < ranked.size() ? ranked[slot + 1].score : reserve_score;
        const int price = ceil_div(rival, winner.quality);
        const int wanted = auction.searches * clicks_per_mille[slot] * winner.quality / 100'000;
        const int served = std::min(wanted, winner.remaining() / price);
        winner.spent += served * price;
        winner.clicks += served;
        revenue += served * price;
    }
    return revenue;
}

int main() {
    Ledger ledger{
        {"acme", {80, 9000}}, {"bolt", {95, 5200}},  {"crux", {60, 12000}},
        {"dyno", {75, 4000}}, {"echo", {100, 7000}},
    };
    const std::vector<Auction> auctions{
        {"boots", 410, "acme=120 bolt=90 crux=160 echo=40"},
        {"tents", 260, "dyno=200 bolt=140 echo=115 acme=35"},
        {"ropes", 530, "crux=85 acme=70 dyno=40 echo=52"},
        {"stoves", 190, "bolt=210 echo=180 crux=240 dyno=150 acme=95"},
        {"maps", 675, "echo=66 dyno=88 acme=45 crux=50"},
        {"packs", 345, "acme=150 crux=130 bolt=125 echo=99"},
    };

    int total = 0;
    for (const auto& auction : auctions) {
        const int revenue = run_auction(auction, ledger);
        total += revenue;
        std::printf("revenue %s %d\n", auction.keyword.c_str(), revenue);
    }

    int all_clicks = 0;
    double herfindahl = 0;
    for (const auto& [name, account] : ledger) {
        const double share = static_cast<double>(account.spent) / total;
        herfindahl += share * share;
        all_clicks += account.clicks;
        std::printf("%s clicks %d\n", name.c_str(), account.clicks);
        std::printf("%s spent %d\n", name.c_str(), account.spent);
    }
    std::printf("cost_per_click %.10g\n", static_cast<double>(total) / all_clicks);
    std::printf("herfindahl %.10g\n", herfindahl);
}
