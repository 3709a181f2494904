// Bill of patch cables for a data hall, from the labels at both ends of each link.
package main

import (
	"fmt"
	"sort"
	"strconv"
	"strings"
)

const links = `A03-U40:A03-U12 A03-U40:A07-U38 A07-U38:C02-U21 B11-U05:B04-U42 C02-U21:C03-U44
D09-U30:A03-U40 B04-U42:B04-U36 C12-U17:A07-U38 D01-U08:D09-U30 B04-U42:C12-U17
A03-U41:B11-U06 D09-U31:D09-U02 C03-U44:B04-U41 A07-U37:A08-U45`

const (
	unitMM  = 44
	rackMM  = 600
	rowMM   = 2400
	topUnit = 48
)

var stockMM = []int{1000, 2000, 3000, 5000, 7000, 10000, 15000, 20000, 30000}

type rack struct{ row, col int }

type endpoint struct {
	rack
	unit int
}

func number(s string) int {
	n, _ := strconv.ParseInt(s, 10, 64)
	return int(n)
}

func parseEndpoint(label string) endpoint {
	name, unit, _ := strings.Cut(label, "-U")
	return endpoint{rack{int(name[0] - 'A'), number(name[1:])}, number(unit)}
}

func gap(a, b int) int {
	if a < b {
		return b - a
	}
	return a - b
}

func runLength(a, b endpoint) int {
	if a.rack == b.rack {
		return gap(a.unit, b.unit)*unitMM + 500
	}
	climb := (2*topUnit - a.unit - b.unit) * unitMM
	tray := gap(a.col, b.col) * rackMM
	if a.row != b.row {
		tray = (a.col+b.col)*rackMM + gap(a.row, b.row)*rowMM
	}
	return climb + tray + 900
}

func priceCents(mm int) int {
	if mm <= 3000 {
		return 1450 + mm*6/10
	}
	return 7800 + mm*13/100
}

func byLoad(ports map[rack]int) []rack {
	racks := make([]rack, 0, len(ports))
	for r := range ports {
		racks = append(racks, r)
	}
	sort.Slice(racks, func(i, j int) bool {
		a, b := racks[i], racks[j]
		switch {
		case ports[a] != ports[b]:
			return ports[a] > ports[b]
		case a.row != b.row:
			return a.row < b.row
		}
		return a.col < b.col
	})
	return racks
}

func main() {
	bill, ports := map[int]int{}, map[rack]int{}
	var needed, spare, cost int
	for _, link := range strings.Fields(links) {
		from, to, _ := strings.Cut(link, ":")
		a, b := parseEndpoint(from), parseEndpoint(to)
		run := runLength(a, b)
		cable := stockMM[sort.SearchInts(stockMM, run)]
		bill[cable]++
		ports[a.rack]++
		ports[b.rack]++
		needed += run
		spare += cable - run
		cost += priceCents(cable)
	}
	for _, size := range stockMM {
		fmt.Printf("cables_%dm %d\n", size/1000, bill[size])
	}
	fmt.Println("needed_mm", needed)
	fmt.Println("spare_mm", spare)
	fmt.Println("cost_cents", cost)
	for i, r := range byLoad(ports)[:4] {
		fmt.Printf("busiest_%d row %d column %d ports %d\n", i+1, r.row, r.col, ports[r])
	}
}
