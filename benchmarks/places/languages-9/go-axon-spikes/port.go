// Hodgkin-Huxley membrane patch under a current step.
package main

import (
	"fmt"
	"math"
)

const (
	dt    = 0.02
	steps = 2500
)

type rate struct{ open, shut float64 }

func (r rate) steady() float64 { return r.open / (r.open + r.shut) }

func trap(x, scale float64) float64 { return x / (1 - math.Exp(-x/scale)) }

func rates(v float64) [3]rate {
	return [3]rate{
		{0.1 * trap(v+40, 10), 4 * math.Exp(-(v+65)/18)},
		{0.07 * math.Exp(-(v+65)/20), 1 / (1 + math.Exp(-(v+35)/10))},
		{0.01 * trap(v+55, 10), 0.125 * math.Exp(-(v+65)/80)},
	}
}

func simulate(current, celsius float64) (trace []float64, charge float64) {
	speed := math.Pow(3, (celsius-6.3)/10)
	v := -65.0
	var gates [3]float64
	for k, r := range rates(v) {
		gates[k] = r.steady()
	}
	trace = make([]float64, 0, steps+1)
	trace = append(trace, v)
	for len(trace) <= steps {
		for k, r := range rates(v) {
			decay := math.Exp(-dt * speed * (r.open + r.shut))
			gates[k] = r.steady() + (gates[k]-r.steady())*decay
		}
		m, h, n := gates[0], gates[1], gates[2]
		sodium := 120 * m * m * m * h * (v - 50)
		potassium := 36 * math.Pow(n, 4) * (v + 77)
		leak := 0.3 * (v + 54.4)
		v += dt * (current - sodium - potassium - leak)
		charge -= sodium * dt
		trace = append(trace, v)
	}
	return trace, charge
}

func spikeTimes(trace []float64, level float64) []float64 {
	var times []float64
	for i, after := range trace[1:] {
		if before := trace[i]; before < level && level <= after {
			times = append(times, dt*(float64(i)+(level-before)/(after-before)))
		}
	}
	return times
}

func lowest(xs []float64) float64 {
	low := math.Inf(1)
	for _, x := range xs {
		low = math.Min(low, x)
	}
	return low
}

func main() {
	cases := []struct {
		name             string
		current, celsius float64
	}{{"weak", 7.5, 6.3}, {"strong", 18, 6.3}, {"heated", 14, 13}}
	for _, c := range cases {
		trace, charge := simulate(c.current, c.celsius)
		times := spikeTimes(trace, -10)
		count := len(times)
		fmt.Printf("%s spikes %d\n", c.name, count)
		fmt.Printf("%s latency %.9f\n", c.name, times[0])
		fmt.Printf("%s rate %.8f\n", c.name, 1000*float64(count-1)/(times[count-1]-times[0]))
		fmt.Printf("%s trough %.8f\n", c.name, lowest(trace))
		fmt.Printf("%s sodium_per_spike %.7f\n", c.name, charge/float64(count))
	}
}
