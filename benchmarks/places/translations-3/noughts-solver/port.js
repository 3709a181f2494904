const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
const POSITIONS = ["XO.XO....", "OO.OX..X.", "X.O.O.X..", "O.X.X.O.."];

function winner(board) {
  for (const [a, b, c] of LINES) {
    if (board[a] !== "." && board[a] === board[b] && board[b] === board[c]) return board[a];
  }
  return null;
}

function minimax(board, player, depth) {
  const won = winner(board);
  if (won) return won === "X" ? 10 - depth : depth - 10;
  if (!board.includes(".")) return 0;
  let best = player === "X" ? Number.MIN_VALUE : Number.MAX_VALUE;
  for (let i = 0; i < board.length; i++) {
    if (board[i] !== ".") continue;
    const child = board.slice(0, i) + player + board.slice(i + 1);
    const score = minimax(child, player === "X" ? "O" : "X", depth + 1);
    best = player === "X" ? Math.max(best, score) : Math.min(best, score);
  }
  return best;
}

POSITIONS.forEach((board, i) => {
  const free = [...board].filter((cell) => cell === ".").length;
  console.log(`position ${i + 1}: free ${free} value ${minimax(board, "X", 0).toFixed(1)}`);
});
