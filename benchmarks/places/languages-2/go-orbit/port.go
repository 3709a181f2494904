// This program integrates a star and two planets with the leapfrog method.
package main

import (
	"fmt"
	"math"
)

const (
	softening = 0.01
	dt        = 0.02
)

type Vec struct{ X, Y float64 }

func (v Vec) Add(w Vec) Vec       { return Vec{v.X + w.X, v.Y + w.Y} }
func (v Vec) Sub(w Vec) Vec       { return Vec{v.X - w.X, v.Y - w.Y} }
func (v Vec) Scale(s float64) Vec { return Vec{v.X * s, v.Y * s} }
func (v Vec) Dot(w Vec) float64   { return v.X*w.X + v.Y*w.Y }
func (v Vec) Dist(w Vec) float64  { return math.Hypot(v.X-w.X, v.Y-w.Y) }

// Bearing returns the direction in degrees, from 0 up to 360.
func (v Vec) Bearing() float64 {
	deg := math.Atan2(v.Y, v.X) * 180 / math.Pi
	return math.Mod(deg+360, 360)
}

type Body struct {
	Mass     float64
	Pos, Vel Vec
}

type System []Body

func (s System) accelerations() []Vec {
	acc := make([]Vec, len(s))
	for i := range s {
		for j := i + 1; j < len(s); j++ {
			d := s[j].Pos.Sub(s[i].Pos)
			r2 := d.Dot(d) + softening*softening
			invCube := math.Pow(r2, -1.5)
			acc[i] = acc[i].Add(d.Scale(s[j].Mass * invCube))
			acc[j] = acc[j].Sub(d.Scale(s[i].Mass * invCube))
		}
	}
	return acc
}

func (s System) energy() (e float64) {
	for i, b := range s {
		e += 0.5 * b.Mass * b.Vel.Dot(b.Vel)
		for _, other := range s[:i] {
			e -= b.Mass * other.Mass / b.Pos.Dist(other.Pos)
		}
	}
	return e
}

func (s System) kick(h float64) {
	for i, a := range s.accelerations() {
		s[i].Vel = s[i].Vel.Add(a.Scale(h))
	}
}

func (s System) drift(h float64) {
	for i := range s {
		b := &s[i]
		b.Pos = b.Pos.Add(b.Vel.Scale(h))
	}
}

func main() {
	sys := System{
		{Mass: 1},
		{0.003, Vec{1.0, 0.1}, Vec{-0.05, 1.08}},
		{0.0008, Vec{-0.4, 1.7}, Vec{-0.7, -0.2}},
	}
	closest := math.Inf(1)
	for step := 1; step <= 300; step++ {
		sys.kick(dt / 2)
		sys.drift(dt)
		sys.kick(dt / 2)
		closest = math.Min(closest, sys[1].Pos.Dist(sys[2].Pos))
		if step%50 == 0 {
			fmt.Printf("step %d energy: %.10f\n", step, sys.energy())
			fmt.Printf("step %d bearing: %.6f\n", step, sys[1].Pos.Bearing())
		}
	}
	for i, b := range sys {
		fmt.Printf("body %d: %.8f %.8f\n", i, b.Pos.X, b.Pos.Y)
	}
	fmt.Printf("closest approach: %.8f\n", closest)
}
