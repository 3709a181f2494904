// Strahler order, Shreve magnitude and main stems of a river system.
package main

import (
	"fmt"
	"log"
	"sort"
	"strconv"
	"strings"
)

// reach>receiving reach:length in metres
const survey = `alder>fell:1840 birch>fell:2310 crag>gill:990 dove>gill:1475 elm>gill:1220
fell>kirk:3150 gill>kirk:2680 hazel>lune:2045 ivy>lune:1630 kirk>mere:4420
juniper>mere:3890 lune>nidd:5260 mere>nidd:2975 nidd>sea:6110`

type stats struct{ order, magnitude, stem, total int }

type basin struct {
	feeders map[string][]string
	length  map[string]int
	reaches map[string]stats
}

func parse(text string) *basin {
	b := &basin{map[string][]string{}, map[string]int{}, map[string]stats{}}
	for _, item := range strings.Fields(text) {
		link, digits, _ := strings.Cut(item, ":")
		name, below, _ := strings.Cut(link, ">")
		metres, err := strconv.Atoi(digits)
		if err != nil {
			log.Fatal(err)
		}
		b.feeders[below] = append(b.feeders[below], name)
		b.length[name] = metres
	}
	return b
}

func (b *basin) describe(name string) stats {
	own := b.length[name]
	s := stats{total: own}
	var orders []int
	longest := 0
	for _, f := range b.feeders[name] {
		up := b.describe(f)
		orders = append(orders, up.order)
		s.magnitude += up.magnitude
		s.total += up.total
		if up.stem > longest {
			longest = up.stem
		}
	}
	s.stem = own + longest
	if len(orders) == 0 {
		s.order, s.magnitude = 1, 1
	} else {
		sort.Sort(sort.Reverse(sort.IntSlice(orders)))
		s.order = orders[0]
		if orders[1] == orders[0] {
			s.order++
		}
	}
	b.reaches[name] = s
	return s
}

func (b *basin) countStreams() map[int]int {
	counts := make(map[int]int)
	for name, s := range b.reaches {
		starts := true
		for _, f := range b.feeders[name] {
			starts = starts && b.reaches[f].order < s.order
		}
		if starts {
			counts[s.order]++
		}
	}
	return counts
}

func main() {
	b := parse(survey)
	mouth := b.describe("nidd")
	for _, name := range []string{"gill", "kirk", "mere", "nidd"} {
		s := b.reaches[name]
		fmt.Printf("%s_order %d\n", name, s.order)
		fmt.Printf("%s_magnitude %d\n", name, s.magnitude)
		fmt.Printf("%s_stem %d\n", name, s.stem)
	}
	counts := b.countStreams()
	for order := 1; order <= 3; order++ {
		fmt.Printf("streams_of_order_%d %d\n", order, counts[order])
	}
	ratioSum := 0.0
	for k := 1; k < mouth.order; k++ {
		ratioSum += float64(counts[k]) / float64(counts[k+1])
	}
	fmt.Printf("bifurcation_ratio %.10f\n", ratioSum/float64(mouth.order-1))
	fmt.Printf("drainage_density %.10f\n", float64(mouth.total)/1000/27.4)
}
