package main

import (
	"fmt"
	"math"
)

type cents int

func (c cents) String() string {
	return fmt.Sprintf("%d.%02d", int(c)/100, int(c)%100)
}

var brackets = []struct {
	ceiling cents
	percent int
}{{25000, 0}, {70000, 12}, {140000, 24}, {1e9, 37}}

type employee struct {
	name   string
	rate   cents
	shifts []int
}

func lesser(a, b cents) cents {
	if a < b {
		return a
	}
	return b
}

func (e employee) grossPay() cents {
	hours := 0
	for _, h := range e.shifts {
		hours += h
	}
	paid := float64(hours)
	if hours > 40 {
		paid = 40 + 1.5*float64(hours-40)
	}
	return cents(math.RoundToEven(float64(e.rate) * paid))
}

func incomeTax(taxable cents) cents {
	var tax, floor cents
	for _, b := range brackets {
		if taxable <= floor {
			break
		}
		tax += (lesser(taxable, b.ceiling) - floor) * cents(b.percent)
		floor = b.ceiling
	}
	return tax / 100
}

func main() {
	staff := []employee{
		{"amara", 1875, []int{8, 8, 8, 8, 6}},
		{"bruno", 2451, []int{9, 10, 8, 8, 8}},
		{"chen", 4125, []int{10, 10, 9, 11, 8, 4}},
		{"dora", 1525, []int{4, 5, 5}},
		{"emil", 3303, []int{8, 8, 9, 9, 9}},
	}
	for _, e := range staff {
		gross := e.grossPay()
		pension := lesser(gross*5/100, 9000)
		tax := incomeTax(gross - pension)
		fmt.Printf("%s_gross: %v\n", e.name, gross)
		fmt.Printf("%s_pension: %v\n", e.name, pension)
		fmt.Printf("%s_tax: %v\n", e.name, tax)
		fmt.Printf("%s_net: %v\n", e.name, gross-pension-tax)
	}
}
