// Operating characteristics of double sampling plans for incoming lots.
package main

import (
	"fmt"
	"math"
)

const lotSize = 2400

type binomial struct {
	n int
	p float64
}

func (b binomial) pmf(k int) float64 {
	ways := 1.0
	for i := 1; i <= k; i++ {
		ways = ways * float64(b.n-k+i) / float64(i)
	}
	return ways * math.Pow(b.p, float64(k)) * math.Pow(1-b.p, float64(b.n-k))
}

func (b binomial) cdf(k int) (sum float64) {
	for i := 0; i <= k; i++ {
		sum += b.pmf(i)
	}
	return sum
}

type plan struct {
	name                 string
	n1, accept1, reject1 int
	n2, accept2          int
}

type outcome struct{ accept, sampled, inspected, outgoing float64 }

func (pl plan) evaluate(p float64) outcome {
	stage1, stage2 := binomial{pl.n1, p}, binomial{pl.n2, p}
	first := stage1.cdf(pl.accept1)
	var second, undecided float64
	for d := pl.accept1 + 1; d < pl.reject1; d++ {
		chance := stage1.pmf(d)
		undecided += chance
		second += chance * stage2.cdf(pl.accept2-d)
	}
	n1, n2 := float64(pl.n1), float64(pl.n2)
	out := outcome{accept: first + second}
	out.sampled = n1 + n2*undecided
	out.inspected = n1*first + (n1+n2)*second + lotSize*(1-out.accept)
	out.outgoing = p * (lotSize - out.inspected) / lotSize
	return out
}

func (pl plan) qualityAt(target float64) float64 {
	lo, hi := 0.0, 0.5
	for i := 0; i < 48; i++ {
		if mid := (lo + hi) / 2; pl.evaluate(mid).accept > target {
			lo = mid
		} else {
			hi = mid
		}
	}
	return (lo + hi) / 2
}

func (pl plan) outgoingLimit() (worst float64) {
	for i := 1; i <= 40; i++ {
		p := float64(i) / 400
		worst = math.Max(worst, pl.evaluate(p).outgoing)
	}
	return worst
}

func main() {
	plans := []plan{
		{"normal", 80, 2, 5, 80, 6},
		{"tight", 80, 1, 4, 125, 4},
		{"reduced", 32, 0, 4, 50, 3},
	}
	for _, pl := range plans {
		typical := pl.evaluate(0.025)
		fmt.Printf("%s accept_chance %.10f\n", pl.name, typical.accept)
		fmt.Printf("%s mean_sample %.8f\n", pl.name, typical.sampled)
		fmt.Printf("%s mean_inspected %.8f\n", pl.name, typical.inspected)
		fmt.Printf("%s aql_percent %.10f\n", pl.name, 100*pl.qualityAt(0.95))
		fmt.Printf("%s ltpd_percent %.10f\n", pl.name, 100*pl.qualityAt(0.10))
		fmt.Printf("%s aoql_percent %.10f\n", pl.name, 100*pl.outgoingLimit())
	}
}
