// Lift a surface air parcel through a sounding and measure its buoyancy.
package main

import (
	"fmt"
	"math"
)

const (
	gasConst   = 287.04
	heatCap    = 1005.7
	latentHeat = 2.501e6
	epsilon    = 0.622
	freezing   = 273.15
	moistSteps = 12
)

type level struct{ hPa, celsius float64 }

var sounding = []level{
	{1000, 29.4}, {950, 25.9}, {900, 23.6}, {850, 20.8}, {780, 15.1}, {700, 8.2},
	{600, -0.9}, {500, -10.6}, {400, -22.7}, {300, -38.4}, {200, -49.0},
}

// parcel holds a pressure in hPa and a temperature in kelvin.
type parcel struct{ p, t float64 }

func (a parcel) mixingRatio() float64 {
	c := a.t - freezing
	vapour := 6.112 * math.Exp(17.67*c/(c+243.5))
	return epsilon * vapour / (a.p - vapour)
}

func (a parcel) condense(dew float64) parcel {
	t := 1/(1/(dew-56)+math.Log(a.t/dew)/800) + 56
	return parcel{a.p * math.Pow(t/a.t, heatCap/gasConst), t}
}

func (a parcel) moistSlope() float64 {
	r := a.mixingRatio()
	num := gasConst*a.t + latentHeat*r
	den := heatCap + latentHeat*latentHeat*r*epsilon/(gasConst*a.t*a.t)
	return num / den / a.p
}

func (a parcel) moistTo(target float64) parcel {
	dp := (target - a.p) / moistSteps
	for i := 0; i < moistSteps; i++ {
		mid := parcel{a.p + 0.5*dp, a.t + 0.5*dp*a.moistSlope()}
		a.t += dp * mid.moistSlope()
		a.p += dp
	}
	return a
}

func excessProfile(surface, lcl parcel) []float64 {
	excess := make([]float64, len(sounding))
	for i, env := range sounding {
		var t float64
		if env.hPa >= lcl.p {
			t = surface.t * math.Pow(env.hPa/surface.p, gasConst/heatCap)
		} else {
			t = lcl.moistTo(env.hPa).t
		}
		excess[i] = t - freezing - env.celsius
	}
	return excess
}

func buoyancy(excess []float64) (cape, cin float64) {
	for i := 1; i < len(excess); i++ {
		depth := math.Log(sounding[i-1].hPa / sounding[i].hPa)
		energy := gasConst * (excess[i-1] + excess[i]) / 2 * depth
		switch {
		case energy > 0:
			cape += energy
		case cape == 0:
			cin += energy
		}
	}
	return cape, cin
}

func report(name string, dewCelsius float64) {
	surface := parcel{sounding[0].hPa, sounding[0].celsius + freezing}
	lcl := surface.condense(dewCelsius + freezing)
	excess := excessProfile(surface, lcl)
	cape, cin := buoyancy(excess)
	fmt.Printf("%s lcl_hpa %.10f\n", name, lcl.p)
	fmt.Printf("%s lcl_kelvin %.10f\n", name, lcl.t)
	fmt.Printf("%s cape %.10f\n", name, cape)
	fmt.Printf("%s cin %.10f\n", name, cin)
	fmt.Printf("%s lifted_index %.10f\n", name, -excess[7])
}

func main() {
	report("dry", 18.5)
	report("humid", 20.5)
	report("muggy", 22.5)
}
