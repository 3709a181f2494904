// Match a latent print's minutiae against enrolled prints.
package main

import (
	"fmt"
	"math"
)

type minutia struct {
	x, y, angle float64
	kind        byte
}

var latent = []minutia{{102, 88, 350, 'e'}, {140, 95, 20, 'b'}, {121, 133, 75, 'e'}, {84, 150, 160, 'b'}, {163, 160, 265, 'e'}, {110, 190, 5, 'e'}}

var enrolled = []struct {
	name     string
	template []minutia
}{
	{"thumb", []minutia{{131, 70, 9, 'e'}, {163, 92, 44, 'b'}, {134, 118, 91, 'e'}, {90, 124, 185, 'e'}, {165, 161, 280, 'e'}, {101, 168, 27, 'e'}, {60, 60, 200, 'b'}}},
	{"index", []minutia{{70, 110, 331, 'e'}, {112, 101, 355, 'b'}, {99, 149, 62, 'b'}, {73, 172, 137, 'b'}, {190, 80, 110, 'e'}}},
	{"ring", []minutia{{50, 45, 120, 'b'}, {36, 86, 158, 'b'}, {150, 140, 300, 'e'}, {181, 117, 322, 'b'}, {199, 155, 31, 'e'}}},
}

func turn(a, b float64) float64 {
	d := a - b + 180
	return d - 360*math.Floor(d/360) - 180
}

func align(points []minutia, pivot, target minutia) []minutia {
	rotation := turn(target.angle, pivot.angle)
	sin, cos := math.Sincos(rotation * math.Pi / 180)
	moved := make([]minutia, len(points))
	for i, p := range points {
		u, v := p.x-pivot.x, p.y-pivot.y
		p.x = target.x + cos*u - sin*v
		p.y = target.y + sin*u + cos*v
		p.angle += rotation
		moved[i] = p
	}
	return moved
}

func pairUp(moved, template []minutia) (total float64, pairs int) {
	taken := make([]bool, len(template))
	for _, m := range moved {
		best, choice := 0.0, -1
		for j, t := range template {
			gap := math.Hypot(m.x-t.x, m.y-t.y)
			twist := math.Abs(turn(m.angle, t.angle))
			if taken[j] || gap > 14 || twist > 25 {
				continue
			}
			quality := math.Exp(-gap*gap/128) * (1 - twist/50)
			if m.kind != t.kind {
				quality *= 0.6
			}
			if quality > best {
				best, choice = quality, j
			}
		}
		if choice >= 0 {
			taken[choice] = true
			total += best
			pairs++
		}
	}
	return total, pairs
}

func main() {
	for _, finger := range enrolled {
		var top, sum float64
		topPairs := 0
		for _, p := range latent {
			for _, t := range finger.template {
				total, pairs := pairUp(align(latent, p, t), finger.template)
				sum += total
				if total > top {
					top, topPairs = total, pairs
				}
			}
		}
		trials := float64(len(latent) * len(finger.template))
		fmt.Printf("%s pairs %d\n", finger.name, topPairs)
		fmt.Printf("%s score %.10f\n", finger.name, 100*top*top/trials)
		fmt.Printf("%s background %.11f\n", finger.name, sum/trials)
	}
}
