// Size a flexible road pavement for the axle loads that it will carry.
package main

import (
	"fmt"
	"math"
)

const (
	initialPSI   = 4.2
	terminalPSI  = 2.5
	laneShare    = 0.45
	asphaltCoeff = 0.44
	baseCoeff    = 0.14
	drainage     = 0.9
	mmPerInch    = 25.4
)

type axleGroup struct{ kips, axles float64 }

type vehicle struct {
	name          string
	daily, growth float64
	groups        []axleGroup
}

type site struct {
	name                string
	cbr, years, deviate float64
}

var (
	fleet = []vehicle{
		{"bus", 140, 0.01, []axleGroup{{11.0, 1}, {21.5, 1}}},
		{"tipper", 260, 0.025, []axleGroup{{13.2, 1}, {36.0, 2}}},
		{"tanker", 95, 0.018, []axleGroup{{12.0, 1}, {33.5, 2}, {44.0, 3}}},
		{"van", 1900, 0.04, []axleGroup{{3.6, 1}, {5.8, 1}}},
	}
	sites = []site{
		{"marsh", 2.5, 20, -1.645},
		{"terrace", 7.0, 25, -1.282},
		{"ridge", 16.0, 30, -1.037},
	}
	standardAxle = axleGroup{18, 1}
	loss         = math.Log10((initialPSI - terminalPSI) / (initialPSI - 1.5))
)

func (g axleGroup) shape(sn float64) float64 {
	return 0.4 + 0.081*math.Pow((g.kips+g.axles)/g.axles, 3.23)/math.Pow(sn+1, 5.19)
}

func (g axleGroup) equivalence(sn float64) float64 {
	logRatio := 4.79*math.Log10(19/(g.kips+g.axles)) + 4.33*math.Log10(g.axles)
	logRatio += loss/g.shape(sn) - loss/standardAxle.shape(sn)
	return math.Pow(10, -logRatio)
}

func (v vehicle) truckFactor(sn float64) (factor float64) {
	for _, g := range v.groups {
		factor += g.equivalence(sn)
	}
	return factor
}

func (s site) demand(sn float64) float64 {
	total := 0.0
	for _, v := range fleet {
		growthFactor := (math.Pow(1+v.growth, s.years) - 1) / v.growth
		total += 365 * v.daily * growthFactor * v.truckFactor(sn)
	}
	return total * laneShare
}

func (s site) modulus() float64 {
	if s.cbr <= 10 {
		return 1500 * s.cbr
	}
	return 2555 * math.Pow(s.cbr, 0.64)
}

func (s site) logCapacity(sn float64) float64 {
	structure := 9.36*math.Log10(sn+1) - 0.2
	wear := loss / (0.4 + 1094/math.Pow(sn+1, 5.19))
	subgrade := 2.32*math.Log10(s.modulus()) - 8.07
	return 0.45*s.deviate + structure + wear + subgrade
}

func (s site) design() float64 {
	sn := 3.0
	for i := 0; i < 40; i++ {
		sn += 0.8 * (math.Log10(s.demand(sn)) - s.logCapacity(sn))
	}
	return sn
}

func layers(sn float64) (asphalt, base float64) {
	halfInches := math.Ceil(2 * 0.55 * sn / asphaltCoeff)
	asphalt = math.Max(halfInches/2, 4)
	base = (sn - asphaltCoeff*asphalt) / (baseCoeff * drainage)
	return asphalt, base
}

func main() {
	for _, v := range fleet {
		fmt.Printf("%s truck factor: %.11g\n", v.name, v.truckFactor(5))
	}
	for _, s := range sites {
		sn := s.design()
		asphalt, base := layers(sn)
		fmt.Printf("%s structural number: %.10f\n", s.name, sn)
		fmt.Printf("%s million axles: %.10f\n", s.name, s.demand(sn)/1e6)
		fmt.Printf("%s asphalt mm: %.8f\n", s.name, mmPerInch*asphalt)
		fmt.Printf("%s base mm: %.8f\n", s.name, mmPerInch*base)
	}
}
