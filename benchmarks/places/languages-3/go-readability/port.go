// Readability scores for three short passages.
package main

import (
	"fmt"
	"math"
	"regexp"
	"strings"
)

type report struct {
	words, syllables     int
	ease, fog, smog, ari float64
}

var passages = []struct{ name, text string }{
	{"story", "The little boat drifted by the mill.  Nobody saw it go! " +
		"Was the rope cut, or did it simply come loose? We never found out."},
	{"manual", "Disconnect the battery before you remove the cover.  Inspect every " +
		"terminal for corrosion. Replace any damaged cable immediately."},
	{"legal", "The tenant shall indemnify the owner against all liability arising " +
		"from negligence.  Termination requires reasonable notice, in writing."},
}

var sentenceEnd = regexp.MustCompile(`[.!?]+`)

func countSyllables(word string) int {
	n := 0
	inVowels := false
	for _, r := range word {
		isVowel := strings.ContainsRune("aeiouy", r)
		if isVowel && !inVowels {
			n++
		}
		inVowels = isVowel
	}
	if strings.HasSuffix(word, "e") && !strings.HasSuffix(word, "le") {
		n--
	}
	if n < 1 {
		return 1
	}
	return n
}

func analyse(text string) report {
	var r report
	var hard, letters float64
	for _, token := range strings.Fields(text) {
		word := strings.ToLower(strings.Trim(token, ".,!?"))
		n := countSyllables(word)
		r.words++
		r.syllables += n
		letters += float64(len(word))
		if n >= 3 {
			hard++
		}
	}
	sentences := float64(len(sentenceEnd.FindAllString(text, -1)))
	total := float64(r.words)
	sentenceLen := total / sentences
	wordLen := float64(r.syllables) / total
	r.ease = 206.835 - 1.015*sentenceLen - 84.6*wordLen
	r.fog = 0.4 * (sentenceLen + 100*hard/total)
	r.smog = 1.043*math.Sqrt(hard*30/sentences) + 3.1291
	r.ari = 4.71*letters/total + 0.5*sentenceLen - 21.43
	return r
}

func main() {
	for _, p := range passages {
		r := analyse(p.text)
		fmt.Printf("%s words: %d\n", p.name, r.words)
		fmt.Printf("%s syllables: %d\n", p.name, r.syllables)
		fmt.Printf("%s ease: %.3f\n", p.name, r.ease)
		fmt.Printf("%s fog: %.3f\n", p.name, r.fog)
		fmt.Printf("%s smog: %.3f\n", p.name, r.smog)
		fmt.Printf("%s ari: %.3f\n", p.name, r.ari)
	}
}
