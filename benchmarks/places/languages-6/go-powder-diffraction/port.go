// X-ray powder lines of a zinc-blende crystal.
package main

import (
	"fmt"
	"math"
	"math/cmplx"
	"sort"
)

const (
	wavelength = 1.5406
	lattice    = 5.4093
	grain      = 380.0
	strain     = 0.0012
	maxIndex   = 4
)

type gaussian struct{ height, decay float64 }

type atom struct {
	shift, thermal, constant float64
	terms                    []gaussian
}

type peak struct {
	n, multiplicity int
	power           float64
}

var faceCentres = [][3]float64{{0, 0, 0}, {0, 0.5, 0.5}, {0.5, 0, 0.5}, {0.5, 0.5, 0}}

var atoms = []atom{
	{
		shift: 0, thermal: 0.92, constant: 1.30,
		terms: []gaussian{{14.07, 3.27}, {7.03, 0.233}, {5.17, 10.32}, {2.41, 58.71}},
	},
	{
		shift: 0.25, thermal: 0.71, constant: 0.867,
		terms: []gaussian{{6.91, 1.47}, {5.20, 22.22}, {1.44, 0.254}, {1.59, 56.17}},
	},
}

func degrees(rad float64) float64 { return rad * 180 / math.Pi }

func (a atom) formFactor(s2 float64) float64 {
	f := a.constant
	for _, g := range a.terms {
		f += g.height * math.Exp(-g.decay*s2)
	}
	return f
}

func structureFactor(hkl [3]int, s2 float64) (total complex128) {
	for _, a := range atoms {
		amplitude := a.formFactor(s2) * math.Exp(-a.thermal*s2)
		for _, site := range faceCentres {
			turns := 0.0
			for axis, h := range hkl {
				turns += float64(h) * (site[axis] + a.shift)
			}
			total += cmplx.Rect(amplitude, 2*math.Pi*turns)
		}
	}
	return total
}

func (p peak) theta() float64 {
	return math.Asin(wavelength * math.Sqrt(float64(p.n)) / (2 * lattice))
}

func (p peak) intensity() float64 {
	sin, cos := math.Sincos(p.theta())
	polarisation := 1 + math.Pow(math.Cos(2*p.theta()), 2)
	return p.power * polarisation / (sin * sin * cos)
}

func (p peak) breadth() float64 {
	size := 0.9 * wavelength / (grain * math.Cos(p.theta()))
	return degrees(math.Hypot(size, 4*strain*math.Tan(p.theta())))
}

func powderLines() []peak {
	byOrder := map[int]peak{}
	for h := -maxIndex; h <= maxIndex; h++ {
		for k := -maxIndex; k <= maxIndex; k++ {
			for l := -maxIndex; l <= maxIndex; l++ {
				n := h*h + k*k + l*l
				if n == 0 || n > 20 {
					continue
				}
				s2 := float64(n) / (4 * lattice * lattice)
				modulus := cmplx.Abs(structureFactor([3]int{h, k, l}, s2))
				if power := modulus * modulus; power > 1e-6 {
					seen := byOrder[n]
					byOrder[n] = peak{n, seen.multiplicity + 1, seen.power + power}
				}
			}
		}
	}
	peaks := make([]peak, 0, len(byOrder))
	for _, p := range byOrder {
		peaks = append(peaks, p)
	}
	sort.Slice(peaks, func(i, j int) bool { return peaks[i].n < peaks[j].n })
	return peaks
}

func main() {
	peaks := powderLines()
	strongest := 0.0
	for _, p := range peaks {
		strongest = math.Max(strongest, p.intensity())
	}
	for _, p := range peaks {
		fmt.Printf("line %d multiplicity %d\n", p.n, p.multiplicity)
		fmt.Printf("line %d angle %.11g breadth %.11g\n", p.n, degrees(2*p.theta()), p.breadth())
		fmt.Printf("line %d intensity %.11g\n", p.n, 100*p.intensity()/strongest)
	}
}
