package main

import (
	"fmt"
	"math"
	"regexp"
	"strings"
)

var documents = []string{
	"The river floods the valley in spring, and the valley turns green.",
	"Spring rain feeds the river; rain also fills the old mill pond.",
	"A mill grinds grain. Grain from the valley is sold in town.",
	"In town, the market sells green apples and river fish.",
}

var queries = []string{"river rain", "Green valley grain", "town market in spring", "old mill, old pond"}

var wordPattern = regexp.MustCompile(`[a-z]+`)

type term struct {
	word   string
	weight float64
}

// countTerms lists terms in order of first use, so that sums are repeatable.
func countTerms(text string) []term {
	var terms []term
	index := map[string]int{}
	for _, word := range wordPattern.FindAllString(strings.ToLower(text), -1) {
		if len(word) <= 2 {
			continue
		}
		if _, ok := index[word]; !ok {
			index[word] = len(terms)
			terms = append(terms, term{word: word})
		}
		terms[index[word]].weight++
	}
	return terms
}

func inverseFrequencies(texts []string) map[string]float64 {
	idf := map[string]float64{}
	for _, text := range texts {
		for _, t := range countTerms(text) {
			idf[t.word]++
		}
	}
	for word, n := range idf {
		idf[word] = math.Log(float64(1+len(texts))/(1+n)) + 1
	}
	return idf
}

func vectorise(text string, idf map[string]float64) []term {
	terms := countTerms(text)
	var squares float64
	for i, t := range terms {
		w := (1 + math.Log(t.weight)) * idf[t.word]
		terms[i].weight = w
		squares += w * w
	}
	norm := math.Sqrt(squares)
	for i := range terms {
		terms[i].weight /= norm
	}
	return terms
}

func similarity(a, b []term) (sum float64) {
	for _, x := range a {
		for _, y := range b {
			if x.word == y.word {
				sum += x.weight * y.weight
			}
		}
	}
	return sum
}

func main() {
	idf := inverseFrequencies(documents)
	fmt.Println("vocabulary:", len(idf))
	for q, query := range queries {
		wanted := vectorise(query, idf)
		best, bestScore := 0, -1.0
		for d, text := range documents {
			score := similarity(wanted, vectorise(text, idf))
			fmt.Printf("query%d_doc%d: %v\n", q, d, score)
			if score > bestScore {
				best, bestScore = d, score
			}
		}
		fmt.Printf("query%d_best: %d\n", q, best)
	}
}
