// Aquifer properties from a constant-rate pumping test.
package main

import (
	"fmt"
	"math"
)

const (
	pumpRate   = 788.0 // m3/day
	wellRadius = 30.0  // m
	eulerGamma = 0.5772156649015329
)

type reading struct {
	minute   int
	lowering float64
}

func (r reading) days() float64 { return float64(r.minute) / 1440 }

var readings = []reading{
	{1, 0.22}, {2, 0.33}, {4, 0.45}, {8, 0.56}, {15, 0.66}, {30, 0.76},
	{60, 0.86}, {120, 0.97}, {240, 1.08}, {480, 1.17}, {830, 1.26},
}

type aquifer struct{ trans, store float64 }

func wellFunction(u float64) float64 {
	total, term := -eulerGamma-math.Log(u), -1.0
	for k := 1.0; k < 40; k++ {
		term *= -u / k
		total += term / k
	}
	return total
}

func (a aquifer) theis(r, days float64) float64 {
	u := r * r * a.store / (4 * a.trans * days)
	return pumpRate / (4 * math.Pi * a.trans) * wellFunction(u)
}

func cooperJacob(firstMinute int) aquifer {
	var xs, ys []float64
	for _, r := range readings {
		if r.minute >= firstMinute {
			xs = append(xs, math.Log10(r.days()))
			ys = append(ys, r.lowering)
		}
	}
	mx, my := mean(xs), mean(ys)
	var sxy, sxx float64
	for i, x := range xs {
		sxy += (x - mx) * (ys[i] - my)
		sxx += (x - mx) * (x - mx)
	}
	slope := sxy / sxx
	trans := math.Ln10 * pumpRate / (4 * math.Pi * slope)
	t0 := math.Pow(10, mx-my/slope)
	return aquifer{trans, 2.25 * trans * t0 / (wellRadius * wellRadius)}
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

func (a aquifer) misfit() float64 {
	squares := make([]float64, len(readings))
	for i, r := range readings {
		e := a.theis(wellRadius, r.days()) - r.lowering
		squares[i] = e * e
	}
	return math.Sqrt(mean(squares))
}

func (a aquifer) nearRiver(x, y, bank, days float64) float64 {
	direct := math.Hypot(x, y)
	image := math.Hypot(2*bank-x, y)
	return a.theis(direct, days) - a.theis(image, days)
}

func (a aquifer) depletion(bank, days float64) float64 {
	return pumpRate * math.Erfc(math.Sqrt(a.store*bank*bank/(4*a.trans*days)))
}

func main() {
	aq := cooperJacob(15)
	fmt.Printf("transmissivity %.10f\n", aq.trans)
	fmt.Printf("storativity_ppm %.10f\n", aq.store*1e6)
	fmt.Printf("misfit %.12f\n", aq.misfit())
	for _, hours := range []int{1, 6, 48} {
		days := float64(hours) / 24
		fmt.Printf("beside_river_%dh %.11f\n", hours, aq.nearRiver(45, 20, 160, days))
		fmt.Printf("depletion_%dh %.10f\n", hours, aq.depletion(160, days))
	}
	residual := aq.theis(wellRadius, 2.5) - aq.theis(wellRadius, 0.5)
	fmt.Printf("residual_after_rest %.11f\n", residual)
}
