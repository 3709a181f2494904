LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
POSITIONS = ["XO.XO....", "OO.OX..X.", "X.O.O.X..", "O.X.X.O.."]


def winner(board):
    for a, b, c in LINES:
        if board[a] != "." and board[a] == board[b] == board[c]:
            return board[a]
    return None


def minimax(board, player, depth):
    won = winner(board)
    if won:
        return 10 - depth if won == "X" else depth - 10
    if "." not in board:
        return 0
    best = float("-inf") if player == "X" else float("inf")
    for i, cell in enumerate(board):
        if cell == ".":
            child = board[:i] + player + board[i + 1:]
            score = minimax(child, "O" if player == "X" else "X", depth + 1)
            best = max(best, score) if player == "X" else min(best, score)
    return best


for n, board in enumerate(POSITIONS, 1):
    print(f"position {n}: free {board.count('.')} value {minimax(board, 'X', 0):.1f}")
