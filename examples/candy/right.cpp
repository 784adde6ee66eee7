// After each swap, it scans the whole board.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

static int longest_run(const std::vector<std::string> &board)
{
    const size_t n = board.size();
    int best = 1;
    for (size_t i = 0; i < n; i++) {
        int across = 1, down = 1;
        for (size_t j = 1; j < n; j++) {
            across = board[i][j] == board[i][j - 1] ? across + 1 : 1;
            down = board[j][i] == board[j - 1][i] ? down + 1 : 1;
            best = std::max({best, across, down});
        }
    }
    return best;
}

int main()
{
    size_t n;
    std::cin >> n;
    std::vector<std::string> board(n);
    for (std::string &row : board)
        std::cin >> row;
    int best = 1;
    const auto try_swap = [&](char &a, char &b) {
        std::swap(a, b);
        best = std::max(best, longest_run(board));
        std::swap(a, b);
    };
    for (size_t i = 0; i < n; i++) {
        for (size_t j = 1; j < n; j++) {
            try_swap(board[i][j - 1], board[i][j]);
            try_swap(board[j - 1][i], board[j][i]);
        }
    }
    std::cout << best << '\n';
}
