// Go constructs that a logging rewriter could break. Prints one labelled line for each.
package main

import (
	"fmt"
	"math"
)

const scale, huge = 2.5, 1 << 70

type Celsius float32
type Body struct{ at [2]float64 }

func (b *Body) move(by float64) { b.at[0] += by }
func split(n int) (half, rest int) {
	defer func() { rest++ }()
	half, rest = n/2, n%2
	return
}
func both(n int) (int, int) { return split(n) }
func largest[T int | float64](items ...T) (best T) {
	for _, each := range items {
		if each > best {
			best = each
		}
	}
	return best
}

func main() {
	var warm Celsius = 21
	warm = warm*scale + 1.0/3
	var small uint8 = 250
	small += 10
	fmt.Println("constants", warm, small, huge/(1<<68), math.Pi*float64(warm), 7/2)
	half, rest := both(7)
	half, rest = rest, half
	fmt.Println("tuples", half, rest, largest([]int{1, 5}...))
	counts := map[string]int{"a": 1}
	counts["b"]++
	if count, isThere := counts["c"]; !isThere {
		fmt.Println("maps", count, counts)
	}
	body := Body{}
	body.move(scale)
	cells := make([]int, 2)
	cells = append(cells, 3)
	cells[0], cells[2] = cells[2], cells[0]
	fmt.Println("places", body.at, cells[:2])
outer:
	for i := range cells {
		for j := 0; ; j++ {
			switch {
			case j > i:
				continue outer
			case i == 2:
				break outer
			}
			fmt.Printf("labels %d %d\n", i, j)
		}
	}
}
