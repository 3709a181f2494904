// Estimates of weekly household spending from a stratified sample.
package main

import (
	"fmt"
	"math"
	"sort"
)

const budget = 3500

var refused = math.NaN()

type stratum struct {
	name       string
	households int
	cost       float64
	answers    []float64
}

var strata = []stratum{
	{"city", 420, 18, []float64{212.5, 340.0, refused, 187.2, 401.9, 265.4, 298.0, refused, 156.7}},
	{"suburb", 260, 24, []float64{310.2, 288.8, 455.1, 372.6, refused, 329.9, 268.3}},
	{"town", 150, 31, []float64{198.4, 240.0, 176.5, 221.3, 263.8}},
	{"rural", 70, 55, []float64{142.0, refused, 305.6, 188.1, 96.4, 230.7}},
}

func (s stratum) responses() (given []float64) {
	for _, a := range s.answers {
		if !math.IsNaN(a) {
			given = append(given, a)
		}
	}
	return given
}

func meanVariance(xs []float64) (float64, float64) {
	var sum, squares float64
	for _, x := range xs {
		sum += x
	}
	mean := sum / float64(len(xs))
	for _, x := range xs {
		squares += (x - mean) * (x - mean)
	}
	return mean, squares / float64(len(xs)-1)
}

type record struct{ value, weight float64 }

type sample []record

func (s sample) weightSums() (sum, squares float64) {
	for _, r := range s {
		sum += r.weight
		squares += r.weight * r.weight
	}
	return sum, squares
}

// quantile expects the sample in order of value.
func (s sample) quantile(q float64) float64 {
	total, _ := s.weightSums()
	running := 0.0
	for _, r := range s {
		if running += r.weight; running >= q*total {
			return r.value
		}
	}
	return s[len(s)-1].value
}

func main() {
	frame := 0.0
	for _, s := range strata {
		frame += float64(s.households)
	}

	var estimate, sampleVar, dfTerms, spend float64
	var pooled sample
	priority := make([]float64, len(strata))
	for h, s := range strata {
		given := s.responses()
		mean, variance := meanVariance(given)
		n, size := float64(len(given)), float64(s.households)
		share := size / frame
		part := share * share * (1 - n/size) * variance / n
		estimate += share * mean
		sampleVar += part
		dfTerms += part * part / (n - 1)
		weight := size / n
		for _, a := range given {
			pooled = append(pooled, record{a, weight})
		}
		priority[h] = size * math.Sqrt(variance/s.cost)
		spend += priority[h] * s.cost
		fmt.Printf("%s mean %.8f\n", s.name, mean)
		fmt.Printf("%s sd %.9f\n", s.name, math.Sqrt(variance))
	}
	sort.Slice(pooled, func(i, j int) bool { return pooled[i].value < pooled[j].value })
	_, squares := pooled.weightSums()

	fmt.Printf("overall_mean %.8f\n", estimate)
	fmt.Printf("standard_error %.9f\n", math.Sqrt(sampleVar))
	fmt.Printf("degrees_of_freedom %.9f\n", sampleVar*sampleVar/dfTerms)
	fmt.Printf("effective_size %.9f\n", frame*frame/squares)
	for i, label := range []string{"lower_quartile", "median", "upper_quartile"} {
		fmt.Printf("%s %.8f\n", label, pooled.quantile(0.25*float64(i+1)))
	}
	for h, s := range strata {
		fmt.Printf("%s next_sample %.10f\n", s.name, budget*priority[h]/spend)
	}
}
