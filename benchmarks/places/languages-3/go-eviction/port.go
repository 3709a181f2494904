// Compare cache eviction policies on a synthetic access trace.
package main

import (
	"container/list"
	"fmt"
)

const keySpace = 24

func makeTrace(n int, state int64) []int {
	accesses := make([]int, n)
	for i := range accesses {
		state = (state*1103515245 + 12345) % (1 << 31)
		roll := (state >> 8) % 100
		switch {
		case roll < 55:
			accesses[i] = int(state>>16) % 6
		case roll < 80 && i >= 3:
			accesses[i] = (accesses[i-3] - 4 + keySpace) % keySpace
		default:
			accesses[i] = i % keySpace
		}
	}
	return accesses
}

func queueHits(accesses []int, capacity int, refresh bool) int {
	order := list.New()
	nodes := map[int]*list.Element{}
	hits := 0
	for _, key := range accesses {
		if node, ok := nodes[key]; ok {
			hits++
			if refresh {
				order.MoveToBack(node)
			}
			continue
		}
		if order.Len() >= capacity {
			oldest := order.Remove(order.Front()).(int)
			delete(nodes, oldest)
		}
		nodes[key] = order.PushBack(key)
	}
	return hits
}

func leastUsed(resident, freq map[int]int) int {
	victim, found := 0, false
	for key, stamp := range resident {
		older := freq[key] == freq[victim] && stamp < resident[victim]
		if !found || freq[key] < freq[victim] || older {
			victim, found = key, true
		}
	}
	return victim
}

func lfuHits(accesses []int, capacity int) int {
	freq := map[int]int{}
	resident := map[int]int{}
	hits := 0
	for tick, key := range accesses {
		freq[key]++
		if _, ok := resident[key]; ok {
			hits++
		} else if len(resident) == capacity {
			delete(resident, leastUsed(resident, freq))
		}
		resident[key] = tick
	}
	return hits
}

func maxOf(first int, rest ...int) int {
	for _, v := range rest {
		if v > first {
			first = v
		}
	}
	return first
}

func main() {
	accesses := makeTrace(400, 2024)
	seen := map[int]bool{}
	for _, key := range accesses {
		seen[key] = true
	}
	fmt.Printf("distinct keys: %d\n", len(seen))
	for _, capacity := range []int{3, 5, 8, 12} {
		fifo := queueHits(accesses, capacity, false)
		lru := queueHits(accesses, capacity, true)
		lfu := lfuHits(accesses, capacity)
		best := maxOf(fifo, lru, lfu)
		missRate := 1 - float64(best)/float64(len(accesses))
		latency := 2.0 + missRate*80.0
		fmt.Printf("size %d fifo hits: %d\n", capacity, fifo)
		fmt.Printf("size %d lru hits: %d\n", capacity, lru)
		fmt.Printf("size %d lfu hits: %d\n", capacity, lfu)
		fmt.Printf("size %d best latency: %.2f\n", capacity, latency)
	}
}
