// Radar plotting: closest approach of each contact, and a turn that clears them all.
package main

import (
	"fmt"
	"math"
)

const (
	ownCourse = 20.0
	ownSpeed  = 14.0
	safeMiles = 1.2
)

type vec struct{ east, north float64 }

func polar(bearing, length float64) vec {
	sin, cos := math.Sincos(bearing * math.Pi / 180)
	return vec{length * sin, length * cos}
}

func (v vec) add(w vec) vec       { return vec{v.east + w.east, v.north + w.north} }
func (v vec) sub(w vec) vec       { return vec{v.east - w.east, v.north - w.north} }
func (v vec) scale(k float64) vec { return vec{v.east * k, v.north * k} }
func (v vec) dot(w vec) float64   { return v.east*w.east + v.north*w.north }
func (v vec) norm() float64       { return math.Hypot(v.east, v.north) }

func (v vec) direction() float64 {
	deg := math.Atan2(v.east, v.north) * 180 / math.Pi
	return math.Mod(deg+360, 360)
}

type contact struct {
	name          string
	first, second vec
	minutes       float64
}

var contacts = []contact{
	{"ferry", polar(62, 8.4), polar(61.5, 7.1), 6},
	{"tanker", polar(12, 11), polar(11, 8.6), 6},
	{"trawler", polar(318, 5.2), polar(311, 4.5), 4},
	{"coaster", polar(165, 2.9), polar(168, 3.6), 3},
}

type target struct{ pos, vel vec }

func (c contact) track() target {
	relative := c.second.sub(c.first).scale(60 / c.minutes)
	return target{pos: c.second, vel: relative.add(polar(ownCourse, ownSpeed))}
}

func (t target) closest(course, speed float64) (miles, minutes float64) {
	rel := t.vel.sub(polar(course, speed))
	hours := math.Max(0, -t.pos.dot(rel)/rel.dot(rel))
	return t.pos.add(rel.scale(hours)).norm(), hours * 60
}

func clearingTurn(targets []target) (int, float64) {
	for turn := 5; turn <= 90; turn += 5 {
		speed := ownSpeed * (1 - 0.0015*float64(turn))
		least := math.Inf(1)
		for _, t := range targets {
			miles, _ := t.closest(ownCourse+float64(turn), speed)
			least = math.Min(least, miles)
		}
		if least >= safeMiles {
			return turn, least
		}
	}
	return 0, 0
}

func main() {
	var targets []target
	for _, c := range contacts {
		t := c.track()
		targets = append(targets, t)
		miles, minutes := t.closest(ownCourse, ownSpeed)
		fmt.Printf("%s_course %.10f\n", c.name, t.vel.direction())
		fmt.Printf("%s_speed %.10f\n", c.name, t.vel.norm())
		fmt.Printf("%s_cpa %.11f\n", c.name, miles)
		fmt.Printf("%s_tcpa %.10f\n", c.name, minutes)
	}
	turn, least := clearingTurn(targets)
	fmt.Println("starboard_turn", turn)
	fmt.Printf("least_cpa %.10f\n", least)
}
