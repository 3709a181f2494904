package main

import "fmt"

type job struct {
	name           string
	arrival, pages int
}

var queue = []job{
	{"memo", 0, 3},
	{"report", 4, 12},
	{"labels", 10, 2},
	{"poster", 60, 6},
	{"minutes", 62, 9},
	{"invoice", 70, 1},
	{"manual", 130, 20},
	{"ticket", 135, 1},
}

const (
	warmUp         = 4
	secondsPerPage = 2
)

func wake(clock, arrival int) (int, int) {
	return arrival + warmUp, arrival - clock
}

func run(jobs []job) (idle, lastReady int) {
	clock := 0
	for _, j := range jobs {
		if j.arrival > clock {
			clock, gap := wake(clock, j.arrival)
			idle += gap
			lastReady = clock
		}
		clock += j.pages * secondsPerPage
		fmt.Printf("%s: done at %d\n", j.name, clock)
	}
	return idle, lastReady
}

func main() {
	idle, lastReady := run(queue)
	fmt.Println("idle", idle)
	fmt.Println("last warm-up ended", lastReady)
}
