const SIZE: usize = 4;
const MAX_TURNS: u32 = 60;

type Board = [u32; SIZE * SIZE];

#[derive(Clone, Copy)]
enum Move {
    Left,
    Down,
    Right,
    Up,
}

impl Move {
    const ALL: [Move; 4] = [Move::Left, Move::Down, Move::Right, Move::Up];

    fn cells(self, lane: usize) -> impl Iterator<Item = usize> {
        (0..SIZE).map(move |k| match self {
            Move::Left => lane * SIZE + k,
            Move::Right => lane * SIZE + (SIZE - 1 - k),
            Move::Up => k * SIZE + lane,
            Move::Down => (SIZE - 1 - k) * SIZE + lane,
        })
    }
}

struct Lcg(u32);

impl Lcg {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.0 >> 16) as usize % bound
    }
}

fn slide(board: &Board, direction: Move) -> (Board, u32) {
    let mut result = Board::default();
    let mut points = 0;
    for lane in 0..SIZE {
        let mut tiles = direction.cells(lane).map(|p| board[p]).filter(|&v| v != 0).peekable();
        for place in direction.cells(lane) {
            let Some(mut value) = tiles.next() else { break };
            if let Some(twin) = tiles.next_if_eq(&value) {
                value += twin;
                points += value;
            }
            result[place] = value;
        }
    }
    (result, points)
}

fn empty_cells(board: &Board) -> Vec<usize> {
    (0..board.len()).filter(|&p| board[p] == 0).collect()
}

fn spawn(board: &mut Board, rng: &mut Lcg) {
    let empty = empty_cells(board);
    let place = empty[rng.below(empty.len())];
    board[place] = if rng.below(10) == 0 { 4 } else { 2 };
}

fn play(seed: u32) -> (Board, u32, u32) {
    let mut rng = Lcg(seed);
    let mut board = Board::default();
    spawn(&mut board, &mut rng);
    let (mut score, mut turns) = (0, 0);
    while turns < MAX_TURNS {
        let best = Move::ALL.iter().rev()
            .map(|&direction| slide(&board, direction))
            .filter(|(next, _)| *next != board)
            .max_by_key(|(next, points)| points + 3 * empty_cells(next).len() as u32);
        let Some((next, points)) = best else { break };
        board = next;
        score += points;
        turns += 1;
        spawn(&mut board, &mut rng);
    }
    (board, score, turns)
}

fn main() {
    for seed in [7, 2024, 99991] {
        let (board, score, turns) = play(seed);
        let pace = f64::from(score) / f64::from(turns);
        println!("seed {seed} score: {score}");
        println!("seed {seed} pace: {pace:.6}");
        println!("seed {seed} board: {board:?}");
    }
}
