// Area of origin from elliptical stains on a floor.
package main

import (
	"fmt"
	"math"
	"sort"
)

const degree = math.Pi / 180

// A stain has its position in cm, its size in mm and its heading in degrees.
type stain struct{ x, y, width, length, heading float64 }

var scenes = []struct {
	name   string
	stains []stain
}{
	{"hall", []stain{{182, 95, 3.1, 5.2, 12}, {160, 171, 2.6, 4.9, 55}, {71, 160, 3.8, 5.1, 108}, {205, 30, 2.2, 4.6, 337}, {20, 118, 3.3, 4.8, 151}, {139, 12, 2.9, 4.1, 301}}},
	{"kitchen", []stain{{310, 240, 2.0, 5.5, 38}, {255, 290, 2.4, 5.8, 71}, {150, 262, 2.7, 5.6, 124}, {330, 150, 2.1, 4.7, 354}, {118, 120, 3.0, 6.4, 203}}},
	{"porch", []stain{{40, 66, 4.0, 4.9, 140}, {122, 80, 3.5, 4.6, 49}, {131, 5, 3.6, 4.4, 333}, {52, -20, 3.2, 4.3, 241}}},
}

func (s stain) impactAngle() float64 {
	return math.Asin(s.width / s.length)
}

func convergence(stains []stain) (cx, cy float64) {
	var sxx, sxy, syy, bx, by float64
	for _, s := range stains {
		sin, cos := math.Sincos(s.heading * degree)
		nx, ny := -sin, cos
		roundness := s.width / s.length
		weight := 1 - roundness*roundness
		offset := nx*s.x + ny*s.y
		sxx += weight * nx * nx
		sxy += weight * nx * ny
		syy += weight * ny * ny
		bx += weight * nx * offset
		by += weight * ny * offset
	}
	det := sxx*syy - sxy*sxy
	return (syy*bx - sxy*by) / det, (sxx*by - sxy*bx) / det
}

func heights(stains []stain, cx, cy float64) []float64 {
	zs := make([]float64, len(stains))
	for i, s := range stains {
		reach := math.Hypot(s.x-cx, s.y-cy)
		zs[i] = reach * math.Tan(s.impactAngle()) / (1 + 0.0018*reach)
	}
	return zs
}

func median(xs []float64) float64 {
	sorted := append([]float64(nil), xs...)
	sort.Float64s(sorted)
	mid := len(sorted) / 2
	if len(sorted)%2 == 1 {
		return sorted[mid]
	}
	return (sorted[mid-1] + sorted[mid]) / 2
}

func stdDev(xs []float64) float64 {
	var sum, squares float64
	for _, x := range xs {
		sum += x
	}
	mean := sum / float64(len(xs))
	for _, x := range xs {
		squares += (x - mean) * (x - mean)
	}
	return math.Sqrt(squares / float64(len(xs)-1))
}

func main() {
	for _, scene := range scenes {
		cx, cy := convergence(scene.stains)
		zs := heights(scene.stains, cx, cy)
		steepest := 0.0
		for _, s := range scene.stains {
			steepest = math.Max(steepest, s.impactAngle())
		}
		fmt.Printf("%s x %.9f\n", scene.name, cx)
		fmt.Printf("%s y %.9f\n", scene.name, cy)
		fmt.Printf("%s height %.9f\n", scene.name, median(zs))
		fmt.Printf("%s spread %.10f\n", scene.name, stdDev(zs))
		fmt.Printf("%s steepest %.9f\n", scene.name, steepest/degree)
	}
}
