// This program peels a set of lattice points into convex layers and measures each layer.
package main

import (
	"fmt"
	"math"
	"sort"
)

type point struct{ x, y int }

var points = []point{
	{-9, 2}, {4, -8}, {11, 3}, {0, 12}, {-6, -7}, {7, 9}, {-3, 5}, {2, -3}, {6, 1},
	{-5, -1}, {1, 7}, {0, 1}, {3, 3}, {-1, -4}, {9, -4}, {-8, 9}, {2, 0}, {-2, 2},
	{9, 6}, {4, 5}, {-9, -3}, {5, -5},
}

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }
func (p point) cross(q point) int   { return p.x*q.y - p.y*q.x }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	if a < 0 {
		return -a
	}
	return a
}

func halfHull(pts []point) []point {
	var chain []point
	for _, p := range pts {
		for n := len(chain); n >= 2; n-- {
			origin := chain[n-2]
			if chain[n-1].minus(origin).cross(p.minus(origin)) > 0 {
				break
			}
			chain = chain[:n-1]
		}
		chain = append(chain, p)
	}
	return chain[:len(chain)-1]
}

func convexHull(sorted []point) []point {
	reversed := make([]point, len(sorted))
	for i, p := range sorted {
		reversed[len(sorted)-1-i] = p
	}
	return append(halfHull(sorted), halfHull(reversed)...)
}

type metrics struct {
	area, perimeter, centroidX float64
	interior                   int
}

func measure(ring []point) (m metrics) {
	var area2, boundary, moment int
	for i, p := range ring {
		q := ring[(i+1)%len(ring)]
		w := p.cross(q)
		area2 += w
		moment += (p.x + q.x) * w
		edge := q.minus(p)
		boundary += gcd(edge.x, edge.y)
		m.perimeter += math.Hypot(float64(edge.x), float64(edge.y))
	}
	m.area = float64(area2) / 2
	m.centroidX = float64(moment) / float64(3*area2)
	m.interior = (area2 - boundary + 2) / 2
	return m
}

func without(pts, drop []point) (kept []point) {
	gone := make(map[point]bool, len(drop))
	for _, p := range drop {
		gone[p] = true
	}
	for _, p := range pts {
		if !gone[p] {
			kept = append(kept, p)
		}
	}
	return kept
}

func main() {
	rest := append([]point(nil), points...)
	sort.Slice(rest, func(i, j int) bool {
		a, b := rest[i], rest[j]
		return a.x < b.x || a.x == b.x && a.y < b.y
	})
	for layer := 1; len(rest) >= 3; layer++ {
		ring := convexHull(rest)
		m := measure(ring)
		fmt.Printf("layer %d corners: %d\n", layer, len(ring))
		fmt.Printf("layer %d area: %.6f\n", layer, m.area)
		fmt.Printf("layer %d perimeter: %.8f\n", layer, m.perimeter)
		fmt.Printf("layer %d centroid x: %.8f\n", layer, m.centroidX)
		fmt.Printf("layer %d interior points: %d\n", layer, m.interior)
		rest = without(rest, ring)
	}
	fmt.Println("left over:", len(rest))
}
