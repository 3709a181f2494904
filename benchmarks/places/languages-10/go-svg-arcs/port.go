// Turn SVG elliptical arcs into centre form, then into cubic Bezier pieces.
package main

import (
	"fmt"
	"math"
	"math/cmplx"
)

const (
	tau     = 2 * math.Pi
	degree  = math.Pi / 180
	samples = 12
)

type svgArc struct {
	name         string
	start, end   complex128
	rx, ry, tilt float64
	large, sweep bool
}

type ellipseArc struct {
	centre, turn        complex128
	rx, ry, first, span float64
}

type cubic [4]complex128

var arcs = []svgArc{
	{"brow", 10 + 40i, 90 + 55i, 60, 35, 15, false, true},
	{"bowl", 25 + 20i, 70 + 32i, 40, 28, -30, true, false},
	{"hook", 80 + 15i, 52 + 66i, 45, 38, 70, true, true},
	{"tight", 5 + 8i, 120 + 47i, 30, 18, 40, false, false},
}

func (a svgArc) centreForm() ellipseArc {
	turn := cmplx.Rect(1, a.tilt*degree)
	half := (a.start - a.end) / 2 / turn
	rx, ry, offset := a.rx, a.ry, 0.0
	if reach := math.Hypot(real(half)/rx, imag(half)/ry); reach > 1 {
		rx, ry = rx*reach, ry*reach
	} else {
		offset = math.Sqrt(1/(reach*reach) - 1)
	}
	if a.large == a.sweep {
		offset = -offset
	}
	local := complex(offset*rx*imag(half)/ry, -offset*ry*real(half)/rx)
	angle := func(p complex128) float64 { return math.Atan2(imag(p)/ry, real(p)/rx) }
	first := angle(half - local)
	span := math.Mod(angle(-half-local)-first+tau, tau)
	if !a.sweep {
		span -= tau
	}
	centre := local*turn + (a.start+a.end)/2
	return ellipseArc{centre, turn, rx, ry, first, span}
}

func (e ellipseArc) cubics() []cubic {
	pieces := make([]cubic, int(math.Ceil(math.Abs(e.span)/1.5)))
	step := e.span / float64(len(pieces))
	handle := complex(0, 4.0/3*math.Tan(step/4))
	for i := range pieces {
		from := cmplx.Rect(1, e.first+float64(i)*step)
		to := cmplx.Rect(1, e.first+float64(i+1)*step)
		unit := cubic{from, from + handle*from, to - handle*to, to}
		for k, p := range unit {
			pieces[i][k] = e.centre + e.turn*complex(e.rx*real(p), e.ry*imag(p))
		}
	}
	return pieces
}

func (c cubic) at(t float64) complex128 {
	for n := len(c) - 1; n > 0; n-- {
		for i := 0; i < n; i++ {
			c[i] += (c[i+1] - c[i]) * complex(t, 0)
		}
	}
	return c[0]
}

func flatten(pieces []cubic) []complex128 {
	line := []complex128{pieces[0][0]}
	for _, piece := range pieces {
		for k := 1; k <= samples; k++ {
			line = append(line, piece.at(float64(k)/samples))
		}
	}
	return line
}

func measure(line []complex128) (length, area, height float64) {
	low, high := math.Inf(1), math.Inf(-1)
	for i, p := range line {
		if i > 0 {
			length += cmplx.Abs(p - line[i-1])
		}
		next := line[(i+1)%len(line)]
		area += imag(cmplx.Conj(p)*next) / 2
		low = math.Min(low, imag(p))
		high = math.Max(high, imag(p))
	}
	return length, area, high - low
}

func main() {
	for _, a := range arcs {
		e := a.centreForm()
		length, area, height := measure(flatten(e.cubics()))
		fmt.Printf("%s centre x: %.9f\n", a.name, real(e.centre))
		fmt.Printf("%s centre y: %.9f\n", a.name, imag(e.centre))
		fmt.Printf("%s sweep: %.9f\n", a.name, e.span/degree)
		fmt.Printf("%s length: %.9f\n", a.name, length)
		fmt.Printf("%s area: %.8f\n", a.name, area)
		fmt.Printf("%s height: %.9f\n", a.name, height)
	}
}
