// Three-hourly K indices from a day of hourly magnetometer extremes.
package main

import (
	"fmt"
	"math"
	"sort"
)

const (
	k9Limit       = 750
	hoursPerBlock = 3
	blocks        = 8
)

var (
	// nT, for a K9 limit of 500
	baseLimits = []int{5, 10, 20, 40, 70, 120, 200, 330, 500}
	amplitude  = []int{0, 3, 7, 15, 27, 48, 80, 140, 240, 400}

	quiet = [24]int{
		2, 3, 3, 4, 5, 4, 1, -6, -15, -23, -27, -24,
		-16, -8, -2, 1, 2, 3, 5, 6, 5, 4, 3, 2,
	}
	low = [24]int{
		-1, 0, 1, -4, -9, -2, -12, -31, -44, -70, -118, -96,
		-185, -240, -171, -133, -92, -64, -41, -30, -22, -11, -9, -3,
	}
	high = [24]int{
		5, 7, 6, 12, 20, 9, 24, 18, -3, 35, -20, -41,
		-35, 62, -58, -20, -37, 11, 2, 19, 4, 8, 12, 6,
	}
)

func stationLimits() []int {
	limits := make([]int, len(baseLimits))
	for i, limit := range baseLimits {
		limits[i] = limit * k9Limit / 500
	}
	return limits
}

func blockRange(block int) int {
	top, bottom := math.MinInt, math.MaxInt
	start := block * hoursPerBlock
	for h := start; h < start+hoursPerBlock; h++ {
		if d := high[h] - quiet[h]; d > top {
			top = d
		}
		if d := low[h] - quiet[h]; d < bottom {
			bottom = d
		}
	}
	return top - bottom
}

func longestStorm(indices []int, level int) int {
	best, run := 0, 0
	for _, k := range indices {
		if k < level {
			run = 0
			continue
		}
		run++
		if run > best {
			best = run
		}
	}
	return best * hoursPerBlock
}

func ringCurrent(decay float64) (deepest, level float64) {
	for h, q := range quiet {
		middle := (low[h]+high[h])>>1 - q
		level += (float64(middle) - level) * decay
		deepest = math.Min(deepest, level)
	}
	return deepest, level
}

func main() {
	limits := stationLimits()
	indices := make([]int, blocks)
	kSum, aSum := 0, 0
	for block := range indices {
		spread := blockRange(block)
		k := sort.Search(len(limits), func(i int) bool { return limits[i] > spread })
		indices[block] = k
		kSum += k
		aSum += amplitude[k]
		fmt.Printf("range_%d %d\n", block, spread)
		fmt.Printf("k_%d %d\n", block, k)
	}
	fmt.Println("k_sum", kSum)
	fmt.Printf("a_index %.10f\n", float64(aSum)/blocks)
	fmt.Println("storm_hours", longestStorm(indices, 5))
	deepest, final := ringCurrent(0.35)
	fmt.Printf("deepest_depression %.10f\n", deepest)
	fmt.Printf("final_depression %.10f\n", final)
}
