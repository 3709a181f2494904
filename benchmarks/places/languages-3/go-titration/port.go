// pH curves for weak acids titrated with sodium hydroxide.
package main

import (
	"fmt"
	"math"
)

const (
	kw           = 1.0e-14
	baseMolarity = 0.1
)

type sample struct {
	name     string
	molarity float64
	volume   float64
	pKa      []float64
}

func (s sample) meanCharge(h float64) float64 {
	term, sum, weighted := 1.0, 1.0, 0.0
	for i, pk := range s.pKa {
		term *= math.Pow(10, -pk) / h
		sum += term
		weighted += float64(i+1) * term
	}
	return weighted / sum
}

func bisect(f func(float64) float64, lo, hi float64) float64 {
	for iter := 0; iter < 40; iter++ {
		mid := (lo + hi) / 2
		if f(mid) > 0 {
			lo = mid
		} else {
			hi = mid
		}
	}
	return (lo + hi) / 2
}

func (s sample) pH(titrant float64) float64 {
	mixed := s.volume + titrant
	acid := s.molarity * s.volume / mixed
	sodium := baseMolarity * titrant / mixed
	chargeBalance := func(ph float64) float64 {
		h := math.Pow(10, -ph)
		return h + sodium - kw/h - acid*s.meanCharge(h)
	}
	return bisect(chargeBalance, 0, 14)
}

func main() {
	samples := []sample{
		{"acetic", 0.10, 25.0, []float64{4.76}},
		{"carbonic", 0.05, 20.0, []float64{6.35, 10.33}},
		{"phosphoric", 0.04, 30.0, []float64{2.15, 7.20, 12.35}},
	}
	for _, s := range samples {
		endpoint := s.molarity * s.volume / baseMolarity
		for step := 0; step < 6; step++ {
			titrant := endpoint * (float64(step) / 2)
			fmt.Printf("%s pH at %.1f mL: %.4f\n", s.name, titrant, s.pH(titrant))
		}
		rise := s.pH(endpoint+0.1) - s.pH(endpoint-0.1)
		steepness := math.Log10(rise / 0.2)
		fmt.Printf("%s log slope at equivalence: %.4f\n", s.name, steepness)
	}
}
