package main

import (
	"fmt"
	"sort"
	"strconv"
	"strings"
)

type Item struct{ held, sold int }

var orders = []string{
	"in bolt 40", "in nut 25", "out bolt 18", "in gear 7", "out nut 31", "in nut 12",
	"out gear 7", "out bolt 9", "in washer 60", "out washer 14", "out bolt 20",
}

var prices = map[string]int{"bolt": 35, "nut": 12, "gear": 480, "washer": 7}

func main() {
	stock := map[string]*Item{}
	var names, short []string
	for name := range prices {
		stock[name] = &Item{}
		names = append(names, name)
	}
	revenue := 0
	for _, order := range orders {
		fields := strings.Fields(order)
		action, name := fields[0], fields[1]
		amount, err := strconv.Atoi(fields[2])
		if err != nil {
			panic(err)
		}
		item := stock[name]
		if action == "in" {
			item.held += amount
			continue
		}
		if amount > item.held {
			short = append(short, name)
			amount = item.held
		}
		item.held -= amount
		item.sold += amount
		bill := amount * prices[name]
		if amount >= 18 {
			bill -= bill / 10
		}
		revenue += bill
	}

	sort.Strings(names)
	for _, name := range names {
		fmt.Println(name, stock[name].held, stock[name].sold)
	}
	fmt.Println("revenue", revenue)
	fmt.Println("short", strings.Join(short, ","))
}
