// Aperture photometry of three stars on a synthetic CCD frame.
package main

import (
	"fmt"
	"math"
	"sort"
)

const (
	size       = 40
	gain       = 1.8
	readNoise  = 6.5
	exposure   = 45.0
	zeroPoint  = 22.35
	extinction = 0.17
	zenithDeg  = 41.0
)

type star struct {
	name       string
	x, y, peak float64
}

type pixel struct{ x, y, counts float64 }

type frame []pixel

var stars = []star{
	{"A", 10.3, 11.6, 5200},
	{"B", 27.8, 14.2, 1350},
	{"C", 18.4, 28.7, 410},
}

func newFrame() frame {
	f := make(frame, 0, size*size)
	for row := 0; row < size; row++ {
		for col := 0; col < size; col++ {
			pattern := ((col*col*7-row*13)%17 + 17) % 17
			p := pixel{x: float64(col), y: float64(row)}
			p.counts = 180 + 0.31*p.x + float64(pattern)*0.9
			for _, s := range stars {
				dx, dy := p.x-s.x, p.y-s.y
				p.counts += s.peak * math.Pow(1+(dx*dx+dy*dy)/5.3, -2.7)
			}
			f = append(f, p)
		}
	}
	return f
}

func (f frame) ring(cx, cy, inner, outer float64) frame {
	var picked frame
	for _, p := range f {
		if r := math.Hypot(p.x-cx, p.y-cy); r >= inner && r < outer {
			picked = append(picked, p)
		}
	}
	return picked
}

// moments returns the sky-subtracted flux and its centre of light.
func (f frame) moments(sky float64) (flux, cx, cy float64) {
	for _, p := range f {
		net := p.counts - sky
		flux += net
		cx += p.x * net
		cy += p.y * net
	}
	return flux, cx / flux, cy / flux
}

func mean(xs []float64) float64 {
	sum := 0.0
	for _, x := range xs {
		sum += x
	}
	return sum / float64(len(xs))
}

func stdDev(xs []float64) float64 {
	m, squares := mean(xs), 0.0
	for _, x := range xs {
		squares += (x - m) * (x - m)
	}
	return math.Sqrt(squares / float64(len(xs)-1))
}

func (f frame) skyLevel() (level float64, used int) {
	values := make([]float64, len(f))
	for i, p := range f {
		values[i] = p.counts
	}
	sort.Float64s(values)
	for pass := 0; pass < 3; pass++ {
		n := len(values)
		median := (values[(n-1)/2] + values[n/2]) / 2
		limit := 1.8 * stdDev(values)
		var kept []float64
		for _, v := range values {
			if math.Abs(v-median) < limit {
				kept = append(kept, v)
			}
		}
		values = kept
	}
	return mean(values), len(values)
}

func airmass(zenith float64) float64 {
	return 1 / (math.Cos(zenith*math.Pi/180) + 0.50572*math.Pow(96.07995-zenith, -1.6364))
}

func main() {
	img := newFrame()
	mass := airmass(zenithDeg)
	fmt.Printf("airmass %.12g\n", mass)
	for _, s := range stars {
		gx, gy := math.RoundToEven(s.x), math.RoundToEven(s.y)
		sky, nSky := img.ring(gx, gy, 6, 9.5).skyLevel()
		_, cx, cy := img.ring(gx, gy, 0, 3).moments(sky)
		disc := img.ring(cx, cy, 0, 4.2)
		flux, _, _ := disc.moments(sky)
		signal := gain * flux
		area := float64(len(disc))
		background := area * (1 + area/float64(nSky)) * (gain*sky + readNoise*readNoise)
		magnitude := zeroPoint - 2.5*math.Log10(signal/exposure) - extinction*mass
		fmt.Printf("%s sky %.12g\n", s.name, sky)
		fmt.Printf("%s centre %.12g %.12g\n", s.name, cx, cy)
		fmt.Printf("%s electrons %.12g\n", s.name, signal)
		fmt.Printf("%s snr %.12g\n", s.name, signal/math.Sqrt(signal+background))
		fmt.Printf("%s magnitude %.12g\n", s.name, magnitude)
	}
}
