// Reversi played out between two greedy players with different styles.
#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <string>
#include <vector>

constexpr int N = 6;

struct Square {
    int row, col;
};

struct Player {
    std::string name;
    int greed, caution;
};

int squareWeight(Square s) {
    static constexpr int quadrant[3][3] = {{30, -6, 5}, {-6, -11, -1}, {5, -1, 2}};
    const auto fold = [](int i) { return std::min(i, N - 1 - i); };
    return quadrant[fold(s.row)][fold(s.col)];
}

class Board {
public:
    Board() {
        discs[2][2] = discs[3][3] = -1;
        discs[2][3] = discs[3][2] = 1;
    }

    int at(Square s) const {
        const bool inside = s.row >= 0 && s.row < N && s.col >= 0 && s.col < N;
        return inside ? discs[s.row][s.col] : 0;
    }

    std::vector<Square> flipsFor(Square from, int side) const {
        std::vector<Square> flips;
        for (int dr = -1; dr <= 1; ++dr) {
            for (int dc = -1; dc <= 1; ++dc) {
                if (dr == 0 && dc == 0) continue;
                std::vector<Square> run;
                Square s{from.row + dr, from.col + dc};
                for (; at(s) == -side; s = {s.row + dr, s.col + dc}) run.push_back(s);
                if (at(s) == side) flips.insert(flips.end(), run.begin(), run.end());
            }
        }
        return flips;
    }

    std::vector<Square> legalMoves(int side) const {
        std::vector<Square> legal;
        for (int r = 0; r < N; ++r)
            for (int c = 0; c < N; ++c)
                if (discs[r][c] == 0 && !flipsFor({r, c}, side).empty()) legal.push_back({r, c});
        return legal;
    }

    int place(Square move, int side) {
        const auto flips = flipsFor(move, side);
        for (auto [r, c] : flips) discs[r][c] = side;
        discs[move.row][move.col] = side;
        return static_cast<int>(flips.size());
    }

private:
    std::array<std::array<int, N>, N> discs{};
};

int rateMove(Board board, Square move, int side, const Player& player) {
    const int flips = board.place(move, side);
    const int replies = static_cast<int>(board.legalMoves(-side).size());
    const int tactics = player.greed * flips - player.caution * replies;
    return squareWeight(move) + static_cast<int>(std::floor(tactics / 2.0));
}

void playMatch(const Player& black, const Player& white) {
    Board board;
    int flipped = 0, choices = 0, ratingSum = 0;
    for (int side = 1, passes = 0; passes < 2; side = -side) {
        const auto legal = board.legalMoves(side);
        if (legal.empty()) {
            ++passes;
            continue;
        }
        passes = 0;
        const Player& mover = side == 1 ? black : white;
        std::vector<int> ratings;
        for (Square move : legal) ratings.push_back(rateMove(board, move, side, mover));
        const auto best = std::max_element(ratings.begin(), ratings.end());
        ratingSum += *best;
        choices += static_cast<int>(legal.size());
        flipped += board.place(legal[best - ratings.begin()], side);
    }

    int margin = 0, position = 0;
    for (int i = 0; i < N * N; ++i) {
        const Square s{i / N, i % N};
        margin += board.at(s);
        position += board.at(s) * squareWeight(s);
    }

    const std::string tag = black.name + "-" + white.name;
    std::cout << tag << " margin " << margin << '\n'
              << tag << " position " << position << '\n'
              << tag << " flipped " << flipped << '\n'
              << tag << " choices " << choices << '\n'
              << tag << " rating " << ratingSum << '\n';
}

int main() {
    const Player grabber{"grabber", 7, 0};
    const Player blocker{"blocker", 1, 9};
    const Player mixed{"mixed", 3, 4};
    playMatch(grabber, blocker);
    playMatch(blocker, mixed);
    playMatch(mixed, grabber);
}
