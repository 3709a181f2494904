// Saturation throughput of stations that contend for one wireless channel.
package main

import (
	"fmt"
	"math"
)

// Times in microseconds.
const (
	slotTime = 9
	sifs     = 16
	preamble = 20
	difs     = sifs + 2*slotTime
)

const (
	minWindow = 16
	maxWindow = 512
	attempts  = 7
	macHeader = 34
)

type cell struct {
	name      string
	stations  float64
	payload   int     // bytes
	rate      float64 // megabits a second
	ber       float64
	handshake bool
}

type report struct {
	tau, failure, throughput, serviceMs float64
}

var cells = []cell{
	{"home", 3, 1460, 54, 2e-6, false},
	{"office", 14, 900, 36, 8e-6, false},
	{"hall", 60, 1200, 24, 1e-5, true},
	{"depot", 25, 180, 12, 4e-5, false},
}

func airtime(size int, rate float64) float64 {
	bits := float64(16 + 8*size + 6)
	return preamble + 4*math.Ceil(bits/(4*rate))
}

func attemptRate(failure float64) float64 {
	var tries, slots float64
	reach, window := 1.0, minWindow
	for stage := 0; stage < attempts; stage++ {
		tries += reach
		slots += reach * float64(window+1) / 2
		reach *= failure
		if window < maxWindow {
			window *= 2
		}
	}
	return tries / slots
}

func settle(stations, noise float64) (tau, failure float64) {
	low, high := 0.0, 1.0
	for i := 0; i < 60; i++ {
		failure = (low + high) / 2
		tau = attemptRate(failure)
		quiet := math.Pow(1-tau, stations-1)
		if 1-(1-noise)*quiet > failure {
			low = failure
		} else {
			high = failure
		}
	}
	return tau, failure
}

// busyTimes gives how long a lone transmission and a collision hold the channel.
func (c cell) busyTimes() (good, clash float64) {
	control := math.Min(c.rate, 24)
	reply := airtime(14, control)
	exchange := airtime(c.payload+macHeader, c.rate) + sifs + reply + difs
	if !c.handshake {
		return exchange, exchange
	}
	opening := airtime(20, control) + sifs + reply
	return exchange + opening + sifs, opening + difs
}

func (c cell) analyse() report {
	noise := 1 - math.Pow(1-c.ber, float64(8*(c.payload+macHeader)))
	tau, failure := settle(c.stations, noise)
	good, clash := c.busyTimes()
	idle := math.Pow(1-tau, c.stations)
	alone := c.stations * tau * math.Pow(1-tau, c.stations-1)
	slot := idle*slotTime + alone*good + (1-idle-alone)*clash
	tries := (1 - math.Pow(failure, attempts)) / (1 - failure)
	return report{
		tau:        tau,
		failure:    failure,
		throughput: alone * (1 - noise) * float64(8*c.payload) / slot,
		serviceMs:  slot / tau * tries / 1000,
	}
}

func main() {
	for _, c := range cells {
		r := c.analyse()
		fmt.Printf("%s attempt rate: %.10g\n", c.name, r.tau)
		fmt.Printf("%s failure chance: %.10g\n", c.name, r.failure)
		fmt.Printf("%s throughput: %.10g\n", c.name, r.throughput)
		fmt.Printf("%s service time: %.9f\n", c.name, r.serviceMs)
	}
}
