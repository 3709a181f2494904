// This program builds a canonical Huffman code for a short text.
package main

import (
	"container/heap"
	"fmt"
	"math"
	"sort"
	"strconv"
	"strings"
)

const text = "the tide rises and the tide settles as the herons stand in the shallow reeds"

type tree struct {
	weight, serial int
	leaves         []rune
}

type forest []tree

func (f forest) Len() int      { return len(f) }
func (f forest) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f forest) Less(i, j int) bool {
	if f[i].weight != f[j].weight {
		return f[i].weight < f[j].weight
	}
	return f[i].serial < f[j].serial
}
func (f *forest) Push(x any) { *f = append(*f, x.(tree)) }
func (f *forest) Pop() any {
	old := *f
	last := old[len(old)-1]
	*f = old[:len(old)-1]
	return last
}

func sortedKeys(m map[rune]int) []rune {
	keys := make([]rune, 0, len(m))
	for k := range m {
		keys = append(keys, k)
	}
	sort.Slice(keys, func(i, j int) bool { return keys[i] < keys[j] })
	return keys
}

func codeLengths(counts map[rune]int) map[rune]int {
	f := &forest{}
	for i, r := range sortedKeys(counts) {
		heap.Push(f, tree{counts[r], i, []rune{r}})
	}
	lengths := make(map[rune]int)
	for serial := f.Len(); f.Len() > 1; serial++ {
		a := heap.Pop(f).(tree)
		b := heap.Pop(f).(tree)
		merged := append(a.leaves, b.leaves...)
		for _, r := range merged {
			lengths[r]++
		}
		heap.Push(f, tree{a.weight + b.weight, serial, merged})
	}
	return lengths
}

func canonical(lengths map[rune]int) map[rune]string {
	order := sortedKeys(lengths)
	sort.SliceStable(order, func(i, j int) bool { return lengths[order[i]] < lengths[order[j]] })
	codes := make(map[rune]string)
	next, prev := 0, 0
	for _, r := range order {
		width := lengths[r]
		next <<= width - prev
		codes[r] = fmt.Sprintf("%0*b", width, next)
		next++
		prev = width
	}
	return codes
}

func digest(bits string) uint64 {
	pad := (8 - len(bits)%8) % 8
	bits += strings.Repeat("0", pad)
	var h uint64
	for ; len(bits) > 0; bits = bits[8:] {
		octet, err := strconv.ParseUint(bits[:8], 2, 8)
		if err != nil {
			panic(err)
		}
		h = (h*131 + octet) % 1000003
	}
	return h
}

func main() {
	counts := make(map[rune]int)
	for _, r := range text {
		counts[r]++
	}
	codes := canonical(codeLengths(counts))
	var sb strings.Builder
	for _, r := range text {
		sb.WriteString(codes[r])
	}
	symbols := sortedKeys(counts)
	var entropy float64
	for _, r := range symbols {
		p := float64(counts[r]) / float64(len(text))
		entropy -= p * math.Log2(p)
	}
	meanLen := float64(sb.Len()) / float64(len(text))

	for _, r := range symbols {
		fmt.Printf("code [%c]: %s\n", r, codes[r])
	}
	fmt.Println("bits:", sb.Len())
	fmt.Printf("entropy: %.8f\n", entropy)
	fmt.Printf("mean length: %.8f\n", meanLen)
	fmt.Println("digest:", digest(sb.String()))
}
