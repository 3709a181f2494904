package main

import "fmt"

type State [3]float64

func (state State) rates(beta, gamma float64) State {
	s, i, r := state[0], state[1], state[2]
	infections := beta * s * i / (s + i + r)
	recoveries := gamma * i
	return State{-infections, infections - recoveries, recoveries}
}

func (state State) advance(slope State, dt float64) State {
	for k, change := range slope {
		state[k] += dt * change
	}
	return state
}

func main() {
	const gamma, dt = 0.14, 0.75
	state := State{985, 12, 3}
	var peak, peakTime float64
	for step := 0; step < 60; step++ {
		beta := 0.31
		if step < 24 {
			beta = 0.52
		}
		half := state.advance(state.rates(beta, gamma), dt/2)
		state = state.advance(half.rates(beta, gamma), dt)
		if state[1] > peak {
			peak, peakTime = state[1], float64(step+1)*dt
		}
	}
	fmt.Printf("susceptible %.9f\n", state[0])
	fmt.Printf("infected %.9f\n", state[1])
	fmt.Printf("recovered %.9f\n", state[2])
	fmt.Printf("peak %.9f\n", peak)
	fmt.Printf("peak_time %.9f\n", peakTime)
}
