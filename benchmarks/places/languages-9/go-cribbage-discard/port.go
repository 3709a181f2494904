// Choose the two cards to throw from a six-card cribbage deal.
package main

import (
	"fmt"
	"sort"
	"strings"
)

const (
	ranks = "A23456789TJQK"
	suits = "cdhs"
	jack  = 11
)

type card struct{ rank, suit int }

var deals = []struct{ seat, text string }{
	{"north", "5h 5c Jd 6s 4h Kc"},
	{"east", "2d 7d 8d Qd 9s Ac"},
	{"south", "3c 3s 4d Jh Th 2c"},
	{"west", "9c 6h 9d Qs Js 7c"},
}

func parse(text string) (cards []card) {
	for _, word := range strings.Fields(text) {
		cards = append(cards, card{strings.IndexByte(ranks, word[0]) + 1, strings.IndexByte(suits, word[1])})
	}
	return cards
}

func holds(cards []card, want card) bool {
	for _, c := range cards {
		if c == want {
			return true
		}
	}
	return false
}

func fifteens(cards []card) int {
	ways := [16]int{1}
	for _, c := range cards {
		pips := c.rank
		if pips > 10 {
			pips = 10
		}
		for total := 15; total >= pips; total-- {
			ways[total] += ways[total-pips]
		}
	}
	return 2 * ways[15]
}

func pairsAndRuns(cards []card) (points int) {
	var counts [15]int
	for _, c := range cards {
		counts[c.rank]++
	}
	length, copies := 0, 1
	for _, n := range counts[1:] {
		points += n * (n - 1)
		if n > 0 {
			length++
			copies *= n
			continue
		}
		if length >= 3 {
			points += length * copies
		}
		length, copies = 0, 1
	}
	return points
}

func score(hand []card, starter card) int {
	cards := append([]card{starter}, hand...)
	points := fifteens(cards) + pairsAndRuns(cards)
	bySuit := map[int]int{}
	for _, c := range hand {
		bySuit[c.suit]++
	}
	if len(bySuit) == 1 {
		points += 4
		if starter.suit == hand[0].suit {
			points++
		}
	}
	if holds(hand, card{jack, starter.suit}) {
		points++
	}
	return points
}

func keeps(deal []card) (hands [][]card) {
	for i := range deal {
		for j := i + 1; j < len(deal); j++ {
			var hand []card
			for k, c := range deal {
				if k != i && k != j {
					hand = append(hand, c)
				}
			}
			hands = append(hands, hand)
		}
	}
	return hands
}

func main() {
	for _, d := range deals {
		deal := parse(d.text)
		var stock []card
		for rank := 1; rank <= 13; rank++ {
			for suit := range suits {
				if c := (card{rank, suit}); !holds(deal, c) {
					stock = append(stock, c)
				}
			}
		}
		hands := keeps(deal)
		totals, sum := make([]int, len(hands)), 0
		for i, hand := range hands {
			for _, starter := range stock {
				totals[i] += score(hand, starter)
			}
			sum += totals[i]
		}
		sort.Sort(sort.Reverse(sort.IntSlice(totals)))
		fmt.Printf("%s best_total %d\n", d.seat, totals[0])
		fmt.Printf("%s margin %d\n", d.seat, totals[0]-totals[1])
		fmt.Printf("%s worst_total %d\n", d.seat, totals[len(totals)-1])
		fmt.Printf("%s random_keep %.10f\n", d.seat, float64(sum)/float64(len(totals)*len(stock)))
	}
}
