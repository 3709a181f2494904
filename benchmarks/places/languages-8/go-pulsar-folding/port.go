package main

import (
	"fmt"
	"math"
	"math/cmplx"
	"sort"
)

const (
	numSamples = 480
	numBins    = 16
	sampleTime = 0.004
	period     = 0.1437
	trueDM     = 26.8
	modulus    = 2147483647
)

var frequencies = []float64{1400, 1100, 820, 610} // MHz

type channel struct {
	mhz     float64
	samples []float64
}

type profile [numBins]float64

type lehmer int64

func (g *lehmer) next() float64 {
	*g = *g * 48271 % modulus
	return float64(*g) / modulus
}

func delay(dm, mhz float64) float64 {
	top := frequencies[0]
	return 4148.808 * dm * (1/(mhz*mhz) - 1/(top*top))
}

func observe() []channel {
	rng := lehmer(2024)
	var band []channel
	for _, mhz := range frequencies {
		flux := math.Pow(mhz/1000, -1.6)
		samples := make([]float64, numSamples)
		for i := range samples {
			phase := (float64(i)*sampleTime - delay(trueDM, mhz)) / period
			pulse := math.Exp(9 * (math.Cos(2*math.Pi*(phase-0.35)) - 1))
			samples[i] = flux*pulse + 0.8*(rng.next()-0.5)
		}
		band = append(band, channel{mhz, samples})
	}
	return band
}

func fold(band []channel, dm float64) (p profile) {
	var hits [numBins]int
	for _, ch := range band {
		lag := delay(dm, ch.mhz)
		for i, v := range ch.samples {
			turns := (float64(i)*sampleTime - lag) / period
			bin := int((turns - math.Floor(turns)) * numBins)
			p[bin] += v
			hits[bin]++
		}
	}
	for bin, n := range hits {
		p[bin] /= float64(n)
	}
	return p
}

func (p profile) sorted() []float64 {
	sort.Float64s(p[:])
	return p[:]
}

func meanAndDeviation(xs []float64) (mean, deviation float64) {
	n := float64(len(xs))
	for _, x := range xs {
		mean += x
	}
	mean /= n
	var squares float64
	for _, x := range xs {
		squares += (x - mean) * (x - mean)
	}
	return mean, math.Sqrt(squares / (n - 1))
}

func (p profile) significance() float64 {
	base, rms := meanAndDeviation(p.sorted()[:10])
	best := 0.0
	for _, width := range []int{1, 2, 4} {
		for start := range p {
			excess := 0.0
			for k := 0; k < width; k++ {
				excess += p[(start+k)%numBins] - base
			}
			best = math.Max(best, excess/(rms*math.Sqrt(float64(width))))
		}
	}
	return best
}

func (p profile) arrivalMillis() float64 {
	var harmonic complex128
	for bin, level := range p {
		angle := 2 * math.Pi * (float64(bin) + 0.5) / numBins
		harmonic += cmplx.Rect(level, angle)
	}
	return 1000 * period * cmplx.Phase(harmonic) / (2 * math.Pi)
}

func main() {
	band := observe()
	for dm := 15; dm <= 39; dm += 6 {
		p := fold(band, float64(dm))
		fmt.Printf("dm%d snr %.10f\n", dm, p.significance())
		fmt.Printf("dm%d peak %.12f\n", dm, p.sorted()[numBins-1])
		fmt.Printf("dm%d arrival_ms %.10f\n", dm, p.arrivalMillis())
	}
}
