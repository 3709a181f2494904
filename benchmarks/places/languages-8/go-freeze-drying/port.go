package main

import (
	"fmt"
	"math"
)

const (
	latentHeat = 2840.0 // J/g
	innerArea  = 3.8    // cm2
	outerArea  = 4.7    // cm2
	timeStep   = 0.25   // h
)

type cycle struct {
	name     string
	fill     float64 // ml
	pressure float64 // Torr
	target   float64 // C
}

type outcome struct {
	hours, warmest, peakRate float64
}

func icePressure(celsius float64) float64 {
	return 2.698e10 * math.Exp(-6144.96/(celsius+273.15))
}

func (c cycle) conductance() float64 {
	kv := 2.75e-4 + 8.93e-4*c.pressure/(1+0.46*c.pressure)
	return kv * 4.184 * 3600 * outerArea
}

func (c cycle) sublimation(front, dried float64) float64 {
	resistance := 1.4 + 16*dried/(1+0.8*dried)
	return math.Max(0, innerArea*(icePressure(front)-c.pressure)/resistance)
}

func bisect(lo, hi float64, tooLow func(float64) bool) float64 {
	for i := 0; i < 50; i++ {
		if mid := (lo + hi) / 2; tooLow(mid) {
			lo = mid
		} else {
			hi = mid
		}
	}
	return (lo + hi) / 2
}

func (c cycle) frontTemperature(shelf, dried, frozen float64) float64 {
	thermal := 1/c.conductance() + frozen/(88.9*innerArea)
	return bisect(-70, shelf, func(t float64) bool {
		return (shelf-t)/thermal > latentHeat*c.sublimation(t, dried)
	})
}

func (c cycle) primary() outcome {
	depth := c.fill / (innerArea * 0.918)
	water := c.fill * 0.95
	out := outcome{warmest: math.Inf(-1)}
	for removed := 0.0; ; out.hours += timeStep {
		shelf := math.Min(c.target, -35+18*out.hours)
		dried := depth * removed / water
		front := c.frontTemperature(shelf, dried, depth-dried)
		rate := c.sublimation(front, dried)
		out.warmest = math.Max(out.warmest, front)
		out.peakRate = math.Max(out.peakRate, rate)
		if removed+rate*timeStep >= water {
			out.hours += (water - removed) / rate
			return out
		}
		removed += rate * timeStep
	}
}

func residualMoisture(hours, celsius float64) float64 {
	const start, floor = 7.5, 0.4
	k := 0.21 * math.Exp2((celsius-25)/12)
	return floor + (start-floor)*math.Exp(-k*hours)
}

func main() {
	cycles := []cycle{
		{"gentle", 2.0, 0.06, -20},
		{"standard", 3.0, 0.10, -8},
		{"hard", 3.5, 0.15, 8},
	}
	for _, c := range cycles {
		out := c.primary()
		spare := 8 - math.Mod(out.hours, 8)
		fmt.Printf("%s primary_hours %.10f\n", c.name, out.hours)
		fmt.Printf("%s warmest_front %.10f\n", c.name, out.warmest)
		fmt.Printf("%s peak_rate %.12f\n", c.name, out.peakRate)
		fmt.Printf("%s moisture %.12f\n", c.name, residualMoisture(4+spare, 32))
	}
}
