package main

import (
	"fmt"
	"math"
)

// weather is a noon reading in C, %, km/h and mm.
type weather struct {
	temp, humidity, wind, rain float64
}

type fuels struct {
	fine, duff, drought float64
}

var week = []weather{
	{17.0, 42, 25, 0},
	{20.0, 21, 25, 2.4},
	{8.5, 40, 17, 0},
	{6.5, 93, 6, 0},
	{13.0, 64, 24, 9.2},
	{24.5, 27, 14, 0},
	{29.0, 18, 32, 0.3},
}

func (w weather) equilibria() (drying, wetting float64) {
	shift := 0.18 * (21.1 - w.temp) * (1 - math.Exp(-0.115*w.humidity))
	damp := math.Exp((w.humidity - 100) / 10)
	drying = 0.942*math.Pow(w.humidity, 0.679) + 11*damp + shift
	wetting = 0.618*math.Pow(w.humidity, 0.753) + 10*damp + shift
	return drying, wetting
}

func (f *fuels) updateFine(w weather) {
	if w.rain > 0.5 {
		net := w.rain - 0.5
		gain := 42.5 * net * math.Exp(-100/(251-f.fine)) * (1 - math.Exp(-6.93/net))
		f.fine = math.Min(250, f.fine+gain)
	}
	var goal, h float64
	switch drying, wetting := w.equilibria(); {
	case f.fine > drying:
		goal, h = drying, w.humidity/100
	case f.fine < wetting:
		goal, h = wetting, 1-w.humidity/100
	default:
		return
	}
	rate := 0.424*(1-math.Pow(h, 1.7)) + 0.0694*math.Sqrt(w.wind)*(1-math.Pow(h, 8))
	rate *= 0.581 * math.Exp(0.0365*w.temp)
	f.fine = goal + (f.fine-goal)*math.Pow(10, -rate)
}

func (f *fuels) updateDuff(w weather) {
	const dayLength = 13.9
	if w.rain > 1.5 {
		slope := 100 / (0.5 + 0.3*f.duff)
		if f.duff > 33 {
			slope = 14 - 1.3*math.Log(f.duff)
		}
		net := 0.92*w.rain - 1.27
		moisture := math.Exp(5.6348-f.duff/43.43) + 1000*net/(48.77+slope*net)
		f.duff = math.Max(0, 244.72-43.43*math.Log(moisture))
	}
	f.duff += 1.894e-4 * (w.temp + 1.1) * (100 - w.humidity) * dayLength
}

func (f *fuels) updateDrought(w weather) {
	if w.rain > 2.8 {
		store := 800*math.Exp(-f.drought/400) + 3.937*(0.83*w.rain-1.27)
		f.drought = math.Max(0, 400*math.Log(800/store))
	}
	f.drought += 0.5 * (0.36*(w.temp+2.8) + 3.8)
}

func (f *fuels) indices(wind float64) (spread, buildup, fwi float64) {
	spread = 19.115 * math.Exp(0.05039*wind-0.1386*f.fine) * (1 + math.Pow(f.fine, 5.31)/4.93e7)
	buildup = 0.8 * f.duff * f.drought / (f.duff + 0.4*f.drought)
	fwi = 0.1 * spread * (0.626*math.Pow(buildup, 0.809) + 2)
	if fwi > 1 {
		fwi = math.Exp(2.72 * math.Pow(0.434*math.Log(fwi), 0.647))
	}
	return spread, buildup, fwi
}

func main() {
	state := fuels{fine: 16.3, duff: 31, drought: 190}
	var severity float64
	for i, w := range week {
		state.updateFine(w)
		state.updateDuff(w)
		state.updateDrought(w)
		spread, buildup, fwi := state.indices(w.wind)
		severity += 0.0272 * math.Pow(fwi, 1.77)
		day := i + 1
		fmt.Printf("day%d spread %.12f\n", day, spread)
		fmt.Printf("day%d buildup %.10f\n", day, buildup)
		fmt.Printf("day%d fwi %.12f\n", day, fwi)
	}
	fmt.Printf("mean_severity %.10f\n", severity/float64(len(week)))
}
