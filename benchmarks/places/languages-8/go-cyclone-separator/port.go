package main

import (
	"fmt"
	"math"
)

const (
	dustDensity   = 1850.0
	fanEfficiency = 0.68
)

// design holds a cyclone's dimensions as shares of its diameter.
type design struct {
	name                               string
	inletH, inletW, outlet, body, cone float64
}

var designs = []design{
	{"stairmand", 0.5, 0.2, 0.5, 1.5, 2.5},
	{"swift", 0.44, 0.21, 0.4, 1.4, 2.5},
	{"lapple", 0.5, 0.25, 0.5, 2.0, 2.0},
}

var edges = []float64{0.5, 1, 2, 4, 6, 10, 18, 30, 50, 100}

func air(celsius float64) (density, viscosity float64) {
	kelvin := celsius + 273.15
	density = 101325 / (287.05 * kelvin)
	viscosity = 1.458e-6 * math.Pow(kelvin, 1.5) / (kelvin + 110.4)
	return
}

// normalise scales xs in place to sum to one and returns the former sum.
func normalise(xs []float64) float64 {
	var total float64
	for _, x := range xs {
		total += x
	}
	for i := range xs {
		xs[i] /= total
	}
	return total
}

func massFractions(median, spread float64) []float64 {
	cdf := func(size float64) float64 {
		z := math.Log(size/median) / math.Log(spread)
		return 0.5 * (1 + math.Erf(z/math.Sqrt2))
	}
	shares := make([]float64, len(edges)-1)
	for i := range shares {
		shares[i] = cdf(edges[i+1]) - cdf(edges[i])
	}
	normalise(shares)
	return shares
}

func (d design) sizeUp(diameter, flow, celsius float64) (cut, drop float64) {
	height, width := d.inletH*diameter, d.inletW*diameter
	outlet := d.outlet * diameter
	rho, mu := air(celsius)
	speed := flow / (height * width)
	turns := (d.body + d.cone/2) / d.inletH
	cut = 1e6 * math.Sqrt(9*mu*width/(2*math.Pi*turns*speed*(dustDensity-rho)))
	heads := 16 * height * width / (outlet * outlet)
	return cut, 0.5 * rho * speed * speed * heads
}

func collect(feed []float64, cut float64) (efficiency float64, escaped []float64) {
	escaped = make([]float64, len(feed))
	for i, share := range feed {
		size := math.Sqrt(edges[i] * edges[i+1])
		cunningham := 1 + 0.167/size
		ratio := cut / size
		grade := 1 / (1 + ratio*ratio/cunningham)
		escaped[i] = share * (1 - grade)
	}
	passing := normalise(escaped)
	return 1 - passing, escaped
}

func main() {
	const flow = 2.4
	feed := massFractions(11, 2.6)
	for _, d := range designs {
		cut, drop := d.sizeUp(1.1, flow, 140)
		first, leftover := collect(feed, cut)
		smallCut, smallDrop := d.sizeUp(0.5, flow/6, 115)
		second, stack := collect(leftover, smallCut)
		fine := 0.0
		for i, share := range stack {
			if edges[i+1] <= 10 {
				fine += share
			}
		}
		fmt.Printf("%s cut_um %.10f\n", d.name, cut)
		fmt.Printf("%s first_stage %.12f\n", d.name, first)
		fmt.Printf("%s overall %.12f\n", d.name, 1-(1-first)*(1-second))
		fmt.Printf("%s fine_share %.12f\n", d.name, fine)
		fmt.Printf("%s fan_kw %.10f\n", d.name, flow*(drop+smallDrop)/fanEfficiency/1000)
	}
}
