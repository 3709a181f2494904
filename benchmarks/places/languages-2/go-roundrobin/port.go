// This program simulates a round-robin scheduler whose time slice grows with priority.
package main

import (
	"fmt"
	"strings"
)

const switchCost = 1

type job struct {
	name                     string
	arrival, burst, priority int
}

var jobs = []job{
	{"backup", 0, 17, 1}, {"index", 2, 9, 3}, {"mail", 4, 4, 2}, {"render", 9, 23, 4},
	{"sync", 13, 6, 1}, {"audit", 21, 11, 2}, {"purge", 95, 7, 3}, {"report", 97, 12, 1},
}

type task struct {
	job
	remaining int
}

type scheduler struct {
	pending         []job
	ready           []*task
	clock, switches int
	finish          map[string]int
	order           []string
}

func (s *scheduler) admit() {
	for len(s.pending) > 0 && s.pending[0].arrival <= s.clock {
		j := s.pending[0]
		s.pending = s.pending[1:]
		s.ready = append(s.ready, &task{job: j, remaining: j.burst})
	}
}

func (s *scheduler) run(quantum int) {
	var last *task
	for len(s.pending)+len(s.ready) > 0 {
		if len(s.ready) == 0 {
			if next := s.pending[0].arrival; next > s.clock {
				s.clock = next
			}
			s.admit()
		}
		t := s.ready[0]
		s.ready = s.ready[1:]
		if last != nil && last != t {
			s.clock += switchCost
			s.switches++
		}
		slice := quantum + t.priority/2
		if t.remaining < slice {
			slice = t.remaining
		}
		s.clock += slice
		t.remaining -= slice
		last = t
		s.admit()
		if t.remaining > 0 {
			s.ready = append(s.ready, t)
			continue
		}
		s.finish[t.name] = s.clock
		s.order = append(s.order, t.name)
	}
}

func summarize(finish map[string]int) (meanWait, fairness float64) {
	var waited int
	var sum, sumSq float64
	for _, j := range jobs {
		turnaround := finish[j.name] - j.arrival
		waited += turnaround - j.burst
		share := float64(j.burst) / float64(turnaround)
		sum += share
		sumSq += share * share
	}
	meanWait = float64(waited) / float64(len(jobs))
	fairness = sum * sum / (float64(len(jobs)) * sumSq)
	return meanWait, fairness
}

func main() {
	for _, q := range []int{2, 4, 7} {
		s := scheduler{pending: jobs, finish: map[string]int{}}
		s.run(q)
		meanWait, fairness := summarize(s.finish)
		fmt.Printf("q%d order: %s\n", q, strings.Join(s.order, " "))
		fmt.Printf("q%d switches: %d\n", q, s.switches)
		fmt.Printf("q%d mean wait: %.6f\n", q, meanWait)
		fmt.Printf("q%d fairness: %.8f\n", q, fairness)
	}
}
