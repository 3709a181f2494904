// Capital gains on share sales under three lot selection rules (amounts in cents).
package main

import (
	"fmt"
	"math"
	"sort"
)

type cents int

func (c cents) String() string {
	return fmt.Sprintf("%.2f", float64(c)/100)
}

type lot struct {
	day, qty int
	price    cents
}

type account struct {
	open                []lot
	shortTerm, longTerm cents
}

const fee = 495

var trades = []lot{
	{5, 100, 4210}, {60, 50, 4875}, {140, 80, 3990}, {200, -70, 5120},
	{310, 40, 5560}, {425, -90, 4730}, {505, 60, 4405}, {530, -85, 6010},
	{700, 30, 6340}, {760, -45, 5895},
}

func (a *account) buy(t lot) {
	t.price += cents(fee / t.qty)
	a.open = append(a.open, t)
}

func (a *account) sell(t lot, before func(x, y lot) bool) {
	sort.SliceStable(a.open, func(i, j int) bool {
		return before(a.open[i], a.open[j])
	})
	need := -t.qty
	var kept []lot
	for _, held := range a.open {
		take := held.qty
		if need < take {
			take = need
		}
		gain := cents(take) * (t.price - held.price)
		if t.day-held.day > 365 {
			a.longTerm += gain
		} else {
			a.shortTerm += gain
		}
		held.qty -= take
		need -= take
		if held.qty > 0 {
			kept = append(kept, held)
		}
	}
	a.shortTerm -= fee
	a.open = kept
}

func (a *account) tax() cents {
	shortPart := math.Max(float64(a.shortTerm), 0) * 0.32
	longPart := math.Max(float64(a.longTerm), 0) * 0.15
	return cents(math.RoundToEven(shortPart + longPart))
}

func main() {
	rules := []struct {
		name   string
		before func(x, y lot) bool
	}{
		{"fifo", func(x, y lot) bool { return x.day < y.day }},
		{"lifo", func(x, y lot) bool { return x.day > y.day }},
		{"hifo", func(x, y lot) bool { return x.price > y.price }},
	}
	for _, rule := range rules {
		var acct account
		for _, t := range trades {
			if t.qty > 0 {
				acct.buy(t)
			} else {
				acct.sell(t, rule.before)
			}
		}
		var basis cents
		for _, held := range acct.open {
			basis += cents(held.qty) * held.price
		}
		fmt.Printf("%s short term: %v\n", rule.name, acct.shortTerm)
		fmt.Printf("%s long term: %v\n", rule.name, acct.longTerm)
		fmt.Printf("%s tax: %v\n", rule.name, acct.tax())
		fmt.Printf("%s open lots: %d\n", rule.name, len(acct.open))
		fmt.Printf("%s remaining basis: %v\n", rule.name, basis)
	}
}
