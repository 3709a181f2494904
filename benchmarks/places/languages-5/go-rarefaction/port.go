// Diversity and rarefied richness of ground beetles from pitfall traps.
package main

import (
	"fmt"
	"math"
)

type community []int

var sites = []struct {
	name  string
	catch community
}{
	{"heath", community{41, 23, 12, 7, 5, 2, 2, 1, 1, 1, 0, 0, 1, 0}},
	{"fen", community{8, 0, 31, 19, 14, 9, 0, 4, 2, 1, 2, 2, 1, 1}},
	{"pasture", community{96, 44, 3, 0, 1, 0, 6, 0, 0, 2, 0, 1, 0, 1}},
}

func (c community) size() (n int) {
	for _, k := range c {
		n += k
	}
	return n
}

func (c community) shannon() (h float64) {
	n := float64(c.size())
	for _, k := range c {
		if k == 0 {
			continue
		}
		p := float64(k) / n
		h -= p * math.Log(p)
	}
	return h
}

func (c community) inverseSimpson() float64 {
	n, pairs := c.size(), 0
	for _, k := range c {
		pairs += k * (k - 1)
	}
	return float64(n*(n-1)) / float64(pairs)
}

func (c community) chao1() float64 {
	freq := make(map[int]int)
	for _, k := range c {
		freq[k]++
	}
	singles, doubles := freq[1], freq[2]
	unseen := float64(singles*(singles-1)) / float64(2*(doubles+1))
	return float64(len(c)-freq[0]) + unseen
}

func lnFactorial(n int) float64 {
	v, _ := math.Lgamma(float64(n + 1))
	return v
}

func lnChoose(n, k int) float64 {
	return lnFactorial(n) - lnFactorial(k) - lnFactorial(n-k)
}

func (c community) rarefy(draw int) (species float64) {
	n := c.size()
	all := lnChoose(n, draw)
	for _, k := range c {
		if others := n - k; others >= draw {
			species += 1 - math.Exp(lnChoose(others, draw)-all)
		} else {
			species++
		}
	}
	return species
}

func brayCurtis(a, b community) float64 {
	shared := 0
	for i, k := range a {
		if b[i] < k {
			k = b[i]
		}
		shared += k
	}
	return 1 - 2*float64(shared)/float64(a.size()+b.size())
}

func main() {
	for _, s := range sites {
		fmt.Printf("%s shannon %.10f\n", s.name, s.catch.shannon())
		fmt.Printf("%s inverse_simpson %.10f\n", s.name, s.catch.inverseSimpson())
		fmt.Printf("%s chao1 %.10f\n", s.name, s.catch.chao1())
		for _, draw := range []int{20, 70} {
			fmt.Printf("%s richness_at_%d %.10f\n", s.name, draw, s.catch.rarefy(draw))
		}
	}
	for i, a := range sites {
		for _, b := range sites[i+1:] {
			fmt.Printf("%s_%s bray_curtis %.10f\n", a.name, b.name, brayCurtis(a.catch, b.catch))
		}
	}
}
