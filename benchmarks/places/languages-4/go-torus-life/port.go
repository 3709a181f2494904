package main

import "fmt"

const rows, cols = 10, 12

var pattern = [rows]string{
	".#..........",
	"..#.....##..",
	"###....##...",
	"........#...",
	"............",
	"............",
	"..###.......",
	"............",
	".........##.",
	"#........##.",
}

type board [rows][cols]bool

func (b *board) neighbours(r, c int) (n int) {
	for dr := -1; dr <= 1; dr++ {
		for dc := -1; dc <= 1; dc++ {
			if (dr != 0 || dc != 0) && b[(r+dr+rows)%rows][(c+dc+cols)%cols] {
				n++
			}
		}
	}
	return n
}

func (b *board) step() (next board, births int) {
	for r, row := range b {
		for c, alive := range row {
			n := b.neighbours(r, c)
			next[r][c] = n == 3 || (n == 2 && alive)
			if next[r][c] && !alive {
				births++
			}
		}
	}
	return next, births
}

func (b *board) census() (alive, signature int) {
	for r, row := range b {
		for c, on := range row {
			if on {
				id := r*cols + c + 1
				alive++
				signature += id * id
			}
		}
	}
	return alive, signature
}

func main() {
	var cells board
	for r, line := range pattern {
		for c, char := range line {
			cells[r][c] = char == '#'
		}
	}
	births := 0
	for generation := 1; generation <= 18; generation++ {
		next, born := cells.step()
		cells = next
		births += born
		if generation%3 == 0 {
			alive, signature := cells.census()
			fmt.Printf("alive_%d: %d\n", generation, alive)
			fmt.Printf("births_%d: %d\n", generation, births)
			fmt.Printf("signature_%d: %d\n", generation, signature)
		}
	}
}
