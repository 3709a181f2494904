// Two-level gate logic for a seven-segment decoder, by Quine-McCluskey.
package main

import (
	"fmt"
	"math"
	"sort"
	"strings"
)

const width = 4

var segments = []struct {
	name  string
	terms []int
}{
	{"a", []int{0, 2, 3, 5, 6, 7, 8, 9, 10}},
	{"b", []int{0, 1, 2, 3, 4, 7, 8, 9, 10}},
	{"c", []int{0, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11}},
	{"d", []int{0, 2, 3, 5, 6, 8, 9, 11}},
	{"e", []int{0, 2, 6, 8, 10, 11}},
	{"g", []int{2, 3, 4, 5, 6, 8, 9, 10, 11}},
}

var dontCare = []int{12, 13, 14, 15}

type cube string

func minterm(t int) cube { return cube(fmt.Sprintf("%0*b", width, t)) }

func (c cube) free() int { return strings.Count(string(c), "-") }

func (c cube) merge(other cube) (cube, bool) {
	at, differences := 0, 0
	for i := range c {
		if c[i] != other[i] {
			at = i
			differences++
		}
	}
	return c[:at] + "-" + c[at+1:], differences == 1
}

func (c cube) covers(term int) bool {
	for i, bit := range []byte(minterm(term)) {
		if c[i] != '-' && c[i] != bit {
			return false
		}
	}
	return true
}

func (c cube) missing(terms []int) (rest []int) {
	for _, t := range terms {
		if !c.covers(t) {
			rest = append(rest, t)
		}
	}
	return rest
}

func covering(cubes []cube, term int) (found []cube) {
	for _, c := range cubes {
		if c.covers(term) {
			found = append(found, c)
		}
	}
	return found
}

func primeImplicants(terms []int) []cube {
	level := map[cube]bool{}
	for _, t := range terms {
		level[minterm(t)] = true
	}
	var primes []cube
	for len(level) > 0 {
		next := map[cube]bool{}
		for left := range level {
			prime := true
			for right := range level {
				if merged, ok := left.merge(right); ok {
					next[merged] = true
					prime = false
				}
			}
			if prime {
				primes = append(primes, left)
			}
		}
		level = next
	}
	sort.Slice(primes, func(i, j int) bool { return primes[i] < primes[j] })
	return primes
}

func choose(primes []cube, pending []int) (chosen []cube) {
	for len(pending) > 0 {
		var options []cube
		fewest := math.MaxInt
		for _, t := range pending {
			if found := covering(primes, t); len(found) < fewest {
				options, fewest = found, len(found)
			}
		}
		var best cube
		bestScore := -1
		for _, p := range options {
			gained := len(pending) - len(p.missing(pending))
			if score := 3*gained + p.free(); score > bestScore {
				best, bestScore = p, score
			}
		}
		chosen = append(chosen, best)
		pending = best.missing(pending)
	}
	return chosen
}

func transistors(cubes []cube) int {
	total := 2*len(cubes) + 2
	for _, c := range cubes {
		if fanIn := width - c.free(); fanIn > 1 {
			total += 2*fanIn + 2
		}
	}
	return total
}

func main() {
	shared := map[cube]int{}
	for _, seg := range segments {
		primes := primeImplicants(append(seg.terms, dontCare...))
		cubes := choose(primes, seg.terms)
		for _, c := range cubes {
			shared[c]++
		}
		table := 0
		for t := 0; t < 1<<width; t++ {
			if len(covering(cubes, t)) > 0 {
				table |= 1 << t
			}
		}
		fmt.Println(seg.name, "primes", len(primes), "products", len(cubes))
		fmt.Println(seg.name, "transistors", transistors(cubes))
		fmt.Println(seg.name, "table", table)
	}
	reused, inverted := 0, 0
	for c, uses := range shared {
		if uses > 1 {
			reused++
		}
		inverted += strings.Count(string(c), "0")
	}
	fmt.Println("distinct products", len(shared))
	fmt.Println("reused products", reused)
	fmt.Println("inverted inputs", inverted)
}
