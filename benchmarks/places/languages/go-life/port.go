package main

import "fmt"

const width, height = 6, 5

type Cell struct{ x, y int }

type Board map[Cell]bool

func wrap(value, size int) int {
	return (value%size + size) % size
}

func (b Board) neighbours(c Cell) (around int) {
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			if (dx != 0 || dy != 0) && b[Cell{wrap(c.x+dx, width), wrap(c.y+dy, height)}] {
				around++
			}
		}
	}
	return around
}

func (b Board) step() Board {
	fresh := Board{}
	for y := 0; y < height; y++ {
		for x := 0; x < width; x++ {
			cell := Cell{x, y}
			if around := b.neighbours(cell); around == 3 || (around == 2 && b[cell]) {
				fresh[cell] = true
			}
		}
	}
	return fresh
}

func main() {
	alive := Board{}
	for y, row := range []string{".#....", "..#..#", "###...", "....#.", "#...##"} {
		for x, ch := range row {
			if ch == '#' {
				alive[Cell{x, y}] = true
			}
		}
	}
	for generation := 1; generation <= 3; generation++ {
		alive = alive.step()
		fmt.Printf("generation%d %d\n", generation, len(alive))
	}
	signature := 0
	for cell := range alive {
		index := cell.y*width + cell.x
		signature += index * index
	}
	fmt.Println("signature", signature)
}
