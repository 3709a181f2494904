package main

import "fmt"

const (
	days         = 120
	leadTime     = 4
	caseSize     = 12
	holdingCost  = 6
	shortageCost = 90
	orderCost    = 2500
)

type policy struct{ reorderPoint, target int }

type outcome struct{ stock, orders, shortDays, cost int }

func demand(day int) int {
	base := 4 + (day*day+3*day)%11
	if day%7 >= 5 {
		return base / 2
	}
	return base
}

func (p policy) simulate() outcome {
	out := outcome{stock: p.target}
	var arrivals [days + leadTime]int
	onOrder := 0
	for day := 0; day < days; day++ {
		onOrder -= arrivals[day]
		out.stock += arrivals[day] - demand(day)
		if out.stock < 0 {
			out.shortDays++
			out.cost -= out.stock * shortageCost
		} else {
			out.cost += out.stock * holdingCost
		}
		if position := out.stock + onOrder; position <= p.reorderPoint {
			cases := (p.target - position + caseSize - 1) / caseSize
			arrivals[day+leadTime] = cases * caseSize
			onOrder += cases * caseSize
			out.orders++
			out.cost += orderCost
		}
	}
	return out
}

func main() {
	for _, p := range []policy{{20, 60}, {35, 80}, {50, 90}, {60, 150}} {
		out := p.simulate()
		tag := fmt.Sprintf("%d_%d", p.reorderPoint, p.target)
		fmt.Printf("closing_%s: %d\n", tag, out.stock)
		fmt.Printf("orders_%s: %d\n", tag, out.orders)
		fmt.Printf("short_days_%s: %d\n", tag, out.shortDays)
		fmt.Printf("cost_cents_%s: %d\n", tag, out.cost)
	}
}
