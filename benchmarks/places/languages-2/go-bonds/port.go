// This program bootstraps a discount curve, then prices bonds and solves for their yields.
package main

import (
	"fmt"
	"math"
)

// A Curve holds one discount factor for each whole year, starting today.
type Curve []float64

func NewCurve(parRates ...float64) Curve {
	c := Curve{1}
	annuity := 0.0
	for _, r := range parRates {
		df := (1 - r*annuity) / (1 + r)
		c = append(c, df)
		annuity += df
	}
	return c
}

func (c Curve) At(t float64) float64 {
	k := int(math.Floor(t))
	if last := len(c) - 2; k > last {
		k = last
	}
	w := t - float64(k)
	lo, hi := math.Log(c[k]), math.Log(c[k+1])
	return math.Exp((1-w)*lo + w*hi)
}

type Flow struct{ Time, Amount float64 }

type Bond struct {
	Name    string
	Coupon  float64
	Periods int
}

func (b Bond) Flows() []Flow {
	flows := make([]Flow, b.Periods)
	for i := range flows {
		flows[i].Time = float64(i+1) / 2
		flows[i].Amount = 100 * b.Coupon / 2
	}
	flows[len(flows)-1].Amount += 100
	return flows
}

func solveYield(flows []Flow, price float64) (ytm, duration float64) {
	ytm = 0.05
	for iter := 0; iter < 20; iter++ {
		var value, slope float64
		growth := 1 + ytm/2
		for _, f := range flows {
			pv := f.Amount * math.Pow(growth, -2*f.Time)
			value += pv
			slope -= f.Time * pv / growth
		}
		duration = -slope / value
		step := (value - price) / slope
		ytm -= step
		if math.Abs(step) < 1e-12 {
			break
		}
	}
	return ytm, duration
}

func main() {
	curve := NewCurve(0.021, 0.0245, 0.027, 0.0288, 0.0301, 0.031, 0.0322)
	bonds := []Bond{{"short", 0.018, 5}, {"medium", 0.035, 9}, {"long", 0.0425, 14}}

	for i, df := range curve[1:] {
		fmt.Printf("discount %dy: %.10f\n", i+1, df)
	}
	for _, b := range bonds {
		flows := b.Flows()
		price := 0.0
		for _, f := range flows {
			price += f.Amount * curve.At(f.Time)
		}
		ytm, duration := solveYield(flows, price)
		fmt.Printf("%s price: %.6f\n", b.Name, price)
		fmt.Printf("%s yield: %.8f\n", b.Name, ytm)
		fmt.Printf("%s duration: %.6f\n", b.Name, duration)
	}
}
