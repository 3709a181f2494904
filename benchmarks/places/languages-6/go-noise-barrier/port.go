// Outdoor noise from a compressor, heard behind a thin screen.
package main

import (
	"fmt"
	"math"
)

const celsius = 14.0

type point struct{ x, z float64 }

func (p point) distanceTo(q point) float64 { return math.Hypot(p.x-q.x, p.z-q.z) }

var (
	source = point{0, 1.4}
	screen = point{9, 3.8}

	bands = []struct{ hz, power, airPerKm float64 }{
		{63, 104.0, 0.1},
		{125, 106.5, 0.4},
		{250, 103.2, 1.0},
		{500, 101.8, 1.9},
		{1000, 99.4, 3.7},
		{2000, 96.1, 9.7},
		{4000, 91.7, 32.8},
		{8000, 85.3, 117.0},
	}
	receivers = []struct {
		name string
		at   point
	}{
		{"garden", point{32, 1.5}},
		{"balcony", point{48, 9.5}},
		{"tower", point{60, 22}},
		{"school", point{210, 4}},
	}
	periods = []struct {
		hours         int
		duty, penalty float64
	}{{12, 0.85, 0}, {4, 0.5, 5}, {8, 0.15, 10}}
)

func sq(x float64) float64 { return x * x }

func aWeight(hz float64) float64 {
	f2 := sq(hz)
	middle := math.Sqrt((f2 + sq(107.7)) * (f2 + sq(737.9)))
	poles := (f2 + sq(20.6)) * middle * (f2 + sq(12194))
	return 20*math.Log10(sq(12194)*f2*f2/poles) + 2
}

// detour is negative when the receiver can see the source.
func detour(p point) float64 {
	extra := source.distanceTo(screen) + screen.distanceTo(p) - source.distanceTo(p)
	if sight := source.z + (p.z-source.z)*screen.x/p.x; sight >= screen.z {
		return -extra
	}
	return extra
}

func screening(delta, hz float64) float64 {
	speed := 331.3 * math.Sqrt(1+celsius/273.15)
	fresnel := 2 * delta * hz / speed
	root := math.Sqrt(2 * math.Pi * math.Abs(fresnel))
	var shape float64
	switch {
	case fresnel < -0.19:
		return 0
	case fresnel > 0:
		shape = math.Tanh(root)
	default:
		shape = math.Tan(root)
	}
	return math.Min(20, 5+20*math.Log10(root/shape))
}

type levels []float64

func (ls levels) total() float64 {
	energy := 0.0
	for _, l := range ls {
		energy += math.Pow(10, l/10)
	}
	return 10 * math.Log10(energy)
}

func (ls levels) loudest() (index int) {
	for i, l := range ls {
		if l > ls[index] {
			index = i
		}
	}
	return index
}

func dayEveningNight(level float64) float64 {
	var parts levels
	for _, p := range periods {
		share := float64(p.hours) / 24
		parts = append(parts, level+p.penalty+10*math.Log10(p.duty*share))
	}
	return parts.total()
}

func main() {
	for _, rx := range receivers {
		r, delta := source.distanceTo(rx.at), detour(rx.at)
		ground := math.Max(0, 4.8-(source.z+rx.at.z)/r*(17+300/r))
		var bare, screened levels
		for _, b := range bands {
			level := b.power + aWeight(b.hz) - 20*math.Log10(r) - 8 - b.airPerKm*r/1000
			bare = append(bare, level-ground)
			screened = append(screened, level-math.Max(ground, screening(delta, b.hz)))
		}
		fmt.Printf("%s detour %.11g\n", rx.name, delta)
		fmt.Printf("%s open %.11g\n", rx.name, bare.total())
		fmt.Printf("%s screened %.11g\n", rx.name, screened.total())
		fmt.Printf("%s lden %.11g\n", rx.name, dayEveningNight(screened.total()))
		fmt.Printf("%s loudest band %.0f\n", rx.name, bands[screened.loudest()].hz)
	}
}
