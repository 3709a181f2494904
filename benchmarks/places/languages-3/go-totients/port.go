// Arithmetic functions from a smallest-prime-factor sieve.
package main

import "fmt"

const limit = 2000

type arith struct {
	phi, sigma, mu int
}

func leastFactors(size int) []int {
	spf := make([]int, size+1)
	for i := range spf {
		spf[i] = i
	}
	for p := 2; p*p <= size; p++ {
		if spf[p] != p {
			continue
		}
		for m := p * p; m <= size; m += p {
			if spf[m] == m {
				spf[m] = p
			}
		}
	}
	return spf
}

func ipow(base, exp int) int {
	result := 1
	for ; exp > 0; exp-- {
		result *= base
	}
	return result
}

func describe(n int, spf []int) arith {
	exponents := map[int]int{}
	for ; n > 1; n /= spf[n] {
		exponents[spf[n]]++
	}
	f := arith{phi: 1, sigma: 1, mu: 1}
	for p, e := range exponents {
		f.phi *= ipow(p, e-1) * (p - 1)
		f.sigma *= (ipow(p, e+1) - 1) / (p - 1)
		if e > 1 {
			f.mu = 0
		} else {
			f.mu = -f.mu
		}
	}
	return f
}

func main() {
	spf := leastFactors(limit)
	values := make([]arith, limit+1)
	for n := 1; n <= limit; n++ {
		values[n] = describe(n, spf)
	}
	for _, n := range []int{36, 97, 360, 1001, 1849} {
		f := values[n]
		fmt.Printf("n %d: phi %d sigma %d mu %d\n", n, f.phi, f.sigma, f.mu)
	}
	for _, bound := range []int{100, 500, 2000} {
		var phiSum, mertens, abundant int
		for n := 1; n <= bound; n++ {
			phiSum += values[n].phi
			mertens += values[n].mu
			if values[n].sigma > 2*n {
				abundant++
			}
		}
		share := float64(2*phiSum-1) / float64(bound*bound)
		fmt.Printf("coprime share to %d: %.6f\n", bound, share)
		fmt.Printf("mertens at %d: %d\n", bound, mertens)
		fmt.Printf("abundant to %d: %d\n", bound, abundant)
	}
	for a := 2; a <= limit; a++ {
		b := values[a].sigma - a
		if a < b && b <= limit && values[b].sigma-b == a {
			fmt.Printf("amicable pair: %d %d\n", a, b)
		}
	}
}
