// Shallow-ice growth of a valley glacier along its flowline.
package main

import (
	"fmt"
	"math"
)

const (
	dx           = 500.0
	rhoG         = 910.0 * 9.81
	softness     = 7.5e-17
	stepsPerYear = 20
)

var (
	bed   = []float64{3400, 3310, 3230, 3170, 3090, 2990, 2920, 2870, 2790, 2700, 2630, 2570, 2500, 2440}
	width = []float64{900, 1100, 1200, 1050, 900, 750, 640, 600, 560, 520, 480, 450, 430, 400}
)

type glacier []float64

func massBalance(height, ela float64) float64 {
	gradient := 0.0075
	if height > ela {
		gradient = 0.004
	}
	return math.Min(gradient*(height-ela), 1.2)
}

func (g glacier) fluxes() []float64 {
	q := make([]float64, len(g)+1)
	for i := 1; i < len(g); i++ {
		slope := (bed[i] + g[i] - bed[i-1] - g[i-1]) / dx
		depth := 0.5 * (g[i-1] + g[i])
		diffusivity := 0.4 * softness * math.Pow(rhoG, 3) * math.Pow(depth, 5) * slope * slope
		q[i] = -diffusivity * slope * (width[i-1] + width[i]) / 2
	}
	return q
}

func (g glacier) advance(ela float64, years int) {
	const dt = 1.0 / stepsPerYear
	for step := 0; step < years*stepsPerYear; step++ {
		q := g.fluxes()
		for i, h := range g {
			outflow := (q[i+1] - q[i]) / (dx * width[i])
			g[i] = math.Max(0, h+dt*(massBalance(bed[i]+h, ela)-outflow))
		}
	}
}

func (g glacier) survey(ela float64) (km2, km3, ratio, thickest float64) {
	var area, upper, volume float64
	for i, h := range g {
		thickest = math.Max(thickest, h)
		if h <= 5 {
			continue
		}
		cell := width[i] * dx
		area += cell
		volume += cell * h
		if bed[i]+h >= ela {
			upper += cell
		}
	}
	return area / 1e6, volume / 1e9, upper / area, thickest
}

func main() {
	ice := make(glacier, len(bed))
	for _, era := range []struct {
		name  string
		ela   float64
		years int
	}{{"cold", 3050, 90}, {"mild", 3140, 40}, {"warm", 3290, 35}} {
		ice.advance(era.ela, era.years)
		area, volume, ratio, thickest := ice.survey(era.ela)
		fmt.Printf("%s area %.10f\n", era.name, area)
		fmt.Printf("%s volume %.11f\n", era.name, volume)
		fmt.Printf("%s accumulation_ratio %.11f\n", era.name, ratio)
		fmt.Printf("%s thickest %.9f\n", era.name, thickest)
	}
}
