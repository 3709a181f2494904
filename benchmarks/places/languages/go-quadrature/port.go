package main

import (
	"fmt"
	"math"
)

func simpson(f func(float64) float64, a, b float64, panels int) float64 {
	h := (b - a) / float64(panels)
	total := f(a) + f(b)
	for k := 1; k < panels; k++ {
		weight := 2.0
		if k%2 == 1 {
			weight = 4.0
		}
		total += weight * f(a+float64(k)*h)
	}
	return total * h / 3
}

func damped(decay, frequency float64) func(float64) float64 {
	return func(t float64) float64 {
		return math.Exp(-decay*t) * math.Cos(frequency*t)
	}
}

func main() {
	wave := damped(0.4, 2.2)
	coarse := simpson(wave, 0.3, 3.5, 10)
	fine := simpson(wave, 0.3, 3.5, 20)
	refined := fine + (fine-coarse)*(1.0/15)
	power := simpson(func(t float64) float64 { return math.Pow(wave(t), 2) }, 0.3, 3.5, 24)
	fmt.Printf("coarse %.9f\n", coarse)
	fmt.Printf("fine %.9f\n", fine)
	fmt.Printf("refined %.9f\n", refined)
	fmt.Printf("rms %.9f\n", math.Sqrt(power/3.2))
}
