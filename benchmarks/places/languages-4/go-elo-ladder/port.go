package main

import (
	"fmt"
	"math"
	"sort"
)

const whiteAdvantage = 25

type player struct {
	name   string
	rating float64
	games  int
	points float64
}

func expected(rating, opponent float64) float64 {
	return 1 / (1 + math.Pow(10, (opponent-rating)/400))
}

func (p *player) record(score, expectation float64) {
	k := 20.0
	if p.games < 6 {
		k = 40
	}
	p.rating += k * (score - expectation)
	p.games++
	p.points += score
}

func playSeason(players []*player, rounds int) {
	for round := 0; round < rounds; round++ {
		for i, white := range players {
			for j := i + 1; j < len(players); j++ {
				black := players[j]
				score := float64((i*j+round*(i+2)+j)%3) / 2
				chance := expected(white.rating+whiteAdvantage, black.rating)
				white.record(score, chance)
				black.record(1-score, 1-chance)
			}
		}
	}
}

func main() {
	players := []*player{
		{name: "Ada", rating: 1620},
		{name: "Bo", rating: 1485},
		{name: "Cyd", rating: 1550},
		{name: "Dev", rating: 1710},
		{name: "Eli", rating: 1390},
		{name: "Fay", rating: 1500},
	}
	playSeason(players, 4)
	sort.SliceStable(players, func(a, b int) bool { return players[a].rating > players[b].rating })
	for i, p := range players {
		fmt.Printf("name_%d: %s\n", i+1, p.name)
		fmt.Printf("rating_%d: %v\n", i+1, p.rating)
		fmt.Printf("share_%d: %v\n", i+1, p.points/float64(p.games))
	}
}
