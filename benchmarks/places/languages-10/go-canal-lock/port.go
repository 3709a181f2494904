// A morning at a canal lock: levelling times, waits and water drawn.
package main

import (
	"fmt"
	"math"
	"sort"
)

// Lengths in metres.
const (
	chamberLength = 62.0
	chamberWidth  = 7.2
	lift          = 3.4
	clearance     = 2.0
	levelEnough   = 0.02
)

const (
	planArea    = chamberLength * chamberWidth
	gravity     = 9.81
	gateMinutes = 1.5
)

type boat struct {
	name            string
	arrival, length float64
	upstream        bool
}

type culvert struct{ area, discharge, openingTime float64 }

var boats = []boat{
	{"Alder", 4.0, 38.5, true},
	{"Bittern", 6.5, 17.0, true},
	{"Curlew", 2.0, 21.0, false},
	{"Dunlin", 11.0, 55.0, false},
	{"Egret", 3.5, 18.5, true},
	{"Fulmar", 31.0, 12.0, false},
	{"Gannet", 33.0, 44.0, true},
	{"Heron", 150.0, 26.0, true},
	{"Ibis", 14.0, 24.5, false},
	{"Jay", 152.0, 14.0, true},
}

func (c culvert) level() (minutes, peak float64) {
	const dt = 0.5
	head := lift
	for t := dt; ; t += dt {
		open := math.Min(t/c.openingTime, 1)
		flow := c.discharge * c.area * open * math.Sqrt(2*gravity*head)
		peak = math.Max(peak, flow)
		drop := flow * dt / planArea
		if head-drop < levelEnough {
			return (t - dt + dt*(head-levelEnough)/drop) / 60, peak
		}
		head -= drop
	}
}

// load splits the queue into the boats that enter now and those that stay.
func load(queue []boat, now float64, upstream bool) (batch, rest []boat) {
	room := chamberLength
	for _, b := range queue {
		need := b.length + clearance
		if b.arrival <= now && b.upstream == upstream && need <= room {
			batch = append(batch, b)
			room -= need
		} else {
			rest = append(rest, b)
		}
	}
	return batch, rest
}

func operate(fill, empty float64) (now, water float64, waits map[string]float64) {
	queue := append([]boat(nil), boats...)
	sort.SliceStable(queue, func(i, j int) bool { return queue[i].arrival < queue[j].arrival })
	waits = make(map[string]float64, len(queue))
	for low := true; len(queue) > 0; low = !low {
		now = math.Max(now, queue[0].arrival)
		var batch []boat
		batch, queue = load(queue, now, low)
		for _, b := range batch {
			waits[b.name] = now - b.arrival
			now += 0.8 + b.length/45
		}
		levelling := empty
		if low {
			levelling = fill
			water += planArea * lift
		}
		now += 2*gateMinutes + levelling + 0.6*float64(len(batch))
	}
	return now, water, waits
}

func main() {
	fill, fillPeak := culvert{area: 1.6, discharge: 0.72, openingTime: 90}.level()
	empty, emptyPeak := culvert{area: 1.9, discharge: 0.66, openingTime: 60}.level()
	finish, water, waits := operate(fill, empty)
	fmt.Printf("fill minutes: %.10f\n", fill)
	fmt.Printf("fill peak flow: %.10f\n", fillPeak)
	fmt.Printf("empty minutes: %.10f\n", empty)
	fmt.Printf("empty peak flow: %.10f\n", emptyPeak)
	fmt.Printf("finish: %.9f\n", finish)
	fmt.Printf("water drawn: %.7f\n", water)

	names := make([]string, 0, len(waits))
	for name := range waits {
		names = append(names, name)
	}
	sort.Strings(names)
	for _, name := range names {
		fmt.Printf("%s wait: %.10f\n", name, waits[name])
	}
}
