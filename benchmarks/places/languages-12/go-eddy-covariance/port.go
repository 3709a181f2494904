// Surface fluxes from a short burst of sonic anemometer samples.
package main

import (
	"fmt"
	"math"
)

type series []float64

var (
	rawU = series{3.1, 3.8, 2.6, 2.9, 4.2, 3.5, 2.4, 3.0, 3.9, 2.7, 3.3, 3.6}
	rawV = series{1.2, 0.8, 1.5, 1.1, 0.9, 1.6, 1.3, 0.7, 1.0, 1.4, 1.8, 0.6}
	rawW = series{0.12, -0.21, 0.44, 0.25, -0.33, 0.02, 0.51, 0.08, -0.18, 0.37, 0.15, -0.09}
	temp = series{21.4, 21.0, 21.9, 21.6, 20.8, 21.3, 22.1, 21.5, 21.1, 21.8, 21.4, 21.2}
	co2  = series{16.41, 16.43, 16.40, 16.42, 16.45, 16.37, 16.40, 16.47, 16.43, 16.36, 16.41, 16.44}
)

const (
	height   = 4.5
	pressure = 98700.0
	karman   = 0.4
	gravity  = 9.81
	dryAirR  = 287.05
)

func (s series) mean() float64 {
	var sum float64
	for _, x := range s {
		sum += x
	}
	return sum / float64(len(s))
}

func covariance(a, b series) float64 {
	meanA, meanB := a.mean(), b.mean()
	var sum float64
	for i := range a {
		sum += (a[i] - meanA) * (b[i] - meanB)
	}
	return sum / float64(len(a)-1)
}

func rotate(a, b series) (along, across series, degrees float64) {
	angle := math.Atan2(b.mean(), a.mean())
	sin, cos := math.Sincos(angle)
	for i := range a {
		along = append(along, a[i]*cos+b[i]*sin)
		across = append(across, b[i]*cos-a[i]*sin)
	}
	return along, across, angle * 180 / math.Pi
}

func bestLag(w, scalar series, longest int) (best int, peak float64) {
	for lag := 0; lag <= longest; lag++ {
		c := covariance(w[:len(w)-lag], scalar[lag:])
		if math.Abs(c) > math.Abs(peak) {
			best, peak = lag, c
		}
	}
	return best, peak
}

func stabilityCorrection(zeta float64) float64 {
	if zeta >= 0 {
		return -5 * zeta
	}
	x := math.Pow(1-16*zeta, 0.25)
	logs := 2*math.Log((1+x)/2) + math.Log((1+x*x)/2)
	return logs - 2*math.Atan(x) + math.Pi/2
}

func report(label string, value float64) {
	fmt.Printf("%s %.11f\n", label, value)
}

func main() {
	level, v, yaw := rotate(rawU, rawV)
	u, w, pitch := rotate(level, rawW)
	kelvin := temp.mean() + 273.15
	density := pressure / (dryAirR * kelvin)
	friction := math.Sqrt(math.Hypot(covariance(u, w), covariance(v, w)))
	heat := covariance(w, temp)
	obukhov := -math.Pow(friction, 3) * kelvin / (karman * gravity * heat)
	psi := stabilityCorrection(height / obukhov)
	roughness := height * math.Exp(-karman*u.mean()/friction-psi)
	lag, flux := bestLag(w, co2, 3)

	report("yaw", yaw)
	report("pitch", pitch)
	report("friction_velocity", friction)
	report("sensible_heat", density*1005*heat)
	report("obukhov_length", obukhov)
	report("psi", psi)
	report("roughness", roughness)
	report("co2_flux", flux*1000)
	fmt.Println("co2_lag", lag)
}
