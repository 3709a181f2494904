package main

import (
	"fmt"
	"math"
)

const damping = 0.85

var links = [][]int{{1, 2}, {2, 3, 5}, {0}, {2, 4}, {}, {0, 3, 4}}

func filled(n int, value float64) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = value
	}
	return values
}

func iterate(rank []float64) []float64 {
	n := len(rank)
	fresh := filled(n, (1-damping)/float64(n))
	for page, targets := range links {
		if len(targets) == 0 {
			for i := 0; i < n; i++ {
				targets = append(targets, i)
			}
		}
		share := damping * rank[page] / float64(len(targets))
		for _, target := range targets {
			fresh[target] += share
		}
	}
	return fresh
}

func main() {
	rank := filled(len(links), 1/float64(len(links)))
	rounds, change := 0, 1.0
	for change > 1e-5 && rounds < 40 {
		fresh := iterate(rank)
		change = 0
		for i, value := range fresh {
			change += math.Abs(value - rank[i])
		}
		rank = fresh
		rounds++
	}
	for page, value := range rank {
		fmt.Printf("page%d %.9f\n", page, value)
	}
	fmt.Println("rounds", rounds)
	fmt.Printf("change %.9f\n", change)
}
