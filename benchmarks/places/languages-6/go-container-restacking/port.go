// Emptying a container bay in pick-up order, under three relocation rules.
package main

import (
	"fmt"
	"math"
	"sort"
)

const (
	maxTier = 5
	empty   = 99
)

type stack []int

type bay []stack

type rule struct {
	name    string
	penalty func(s stack, box, gap int) int
}

var layout = bay{
	{7, 2, 15, 11}, {4, 18, 9}, {13, 1, 20, 6, 16},
	{10, 19, 3}, {5, 14, 21, 8}, {17, 12, 22},
}

var rules = []rule{
	{"nearest", func(_ stack, _, gap int) int { return gap }},
	{"lowest", func(s stack, _, gap int) int { return 10*len(s) + gap }},
	{"minmax", func(s stack, box, _ int) int {
		first := s.earliest()
		if first > box {
			return first - box
		}
		return 200 - first
	}},
}

func abs(n int) int {
	if n < 0 {
		return -n
	}
	return n
}

func (s stack) earliest() int {
	first := empty
	for _, box := range s {
		if box < first {
			first = box
		}
	}
	return first
}

func (s *stack) pop() int {
	top := len(*s) - 1
	box := (*s)[top]
	*s = (*s)[:top]
	return box
}

func craneSeconds(columns, fromTier, toTier int) float64 {
	hoist := 2*(maxTier+1) - fromTier - toTier
	return 24 + 2.4*math.Pow(float64(columns), 0.8) + 5.15*float64(hoist)
}

func (b bay) blockers() (count int) {
	for _, s := range b {
		for tier, box := range s {
			if box > s[:tier].earliest() {
				count++
			}
		}
	}
	return count
}

func (b bay) destination(r rule, box, home int) int {
	best, lowest := -1, math.MaxInt
	for col, s := range b {
		if col == home || len(s) >= maxTier {
			continue
		}
		if p := r.penalty(s, box, abs(col-home)); p < lowest {
			best, lowest = col, p
		}
	}
	return best
}

func emptyBay(r rule) (handled map[int]int, waits []float64) {
	yard := make(bay, len(layout))
	column := map[int]int{}
	for col, s := range layout {
		yard[col] = append(stack(nil), s...)
		for _, box := range s {
			column[box] = col
		}
	}
	handled = map[int]int{}
	for wanted := 1; wanted <= len(column); wanted++ {
		home := column[wanted]
		seconds := 0.0
		for box := yard[home].pop(); box != wanted; box = yard[home].pop() {
			to := yard.destination(r, box, home)
			yard[to] = append(yard[to], box)
			column[box] = to
			seconds += craneSeconds(abs(to-home), len(yard[home])+1, len(yard[to]))
			handled[box]++
		}
		seconds += craneSeconds(home+1, len(yard[home])+1, 1)
		waits = append(waits, seconds)
	}
	return handled, waits
}

func main() {
	fmt.Println("blockers", layout.blockers())
	for _, r := range rules {
		handled, waits := emptyBay(r)
		var moves, worstBox, worstTimes int
		for box, times := range handled {
			moves += times
			if times > worstTimes || times == worstTimes && box < worstBox {
				worstBox, worstTimes = box, times
			}
		}
		total := 0.0
		for _, w := range waits {
			total += w
		}
		sort.Float64s(waits)
		fmt.Println(r.name, "relocations", moves)
		fmt.Println(r.name, "most moved", worstBox, "times", worstTimes)
		fmt.Printf("%s minutes %.10f\n", r.name, total/60)
		fmt.Printf("%s slow wait %.10f\n", r.name, waits[len(waits)*9/10])
	}
}
