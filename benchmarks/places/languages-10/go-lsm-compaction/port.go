// A log-structured merge store with tiered compaction.
package main

import (
	"fmt"
	"sort"
)

const (
	memtableBytes = 900
	fanIn         = 3
	depth         = 3
)

var tables = []string{"user", "cart", "order", "session"}

type entry struct {
	key     string
	size    int
	deleted bool
}

func (e entry) bytes() int { return len(e.key) + 8 + e.size }

type run []entry

func (r run) bytes() (total int) {
	for _, e := range r {
		total += e.bytes()
	}
	return total
}

func (r run) covers(key string) bool {
	return len(r) > 0 && r[0].key <= key && key <= r[len(r)-1].key
}

func sortedRun(entries map[string]entry) run {
	r := make(run, 0, len(entries))
	for _, e := range entries {
		r = append(r, e)
	}
	sort.Slice(r, func(i, j int) bool { return r[i].key < r[j].key })
	return r
}

func merge(runs []run, bottom bool) run {
	latest := map[string]entry{}
	for _, r := range runs {
		for _, e := range r {
			if e.deleted && bottom {
				delete(latest, e.key)
			} else {
				latest[e.key] = e
			}
		}
	}
	return sortedRun(latest)
}

type store struct {
	memory                    map[string]entry
	levels                    [depth][]run
	accepted, written, merges int
}

func (s *store) put(e entry) {
	s.memory[e.key] = e
	s.accepted += e.bytes()
	if r := sortedRun(s.memory); r.bytes() >= memtableBytes {
		s.memory = map[string]entry{}
		s.add(0, r)
	}
}

func (s *store) add(level int, r run) {
	s.levels[level] = append(s.levels[level], r)
	s.written += r.bytes()
	if len(s.levels[level]) < fanIn {
		return
	}
	bottom := level == depth-1
	merged := merge(s.levels[level], bottom)
	s.merges++
	s.levels[level] = nil
	if !bottom {
		level++
	}
	s.add(level, merged)
}

func (s *store) lookup(key string) (size, probes int) {
	if e, ok := s.memory[key]; ok {
		return e.size, 0
	}
	for _, runs := range s.levels {
		for i := len(runs) - 1; i >= 0; i-- {
			r := runs[i]
			if !r.covers(key) {
				continue
			}
			probes++
			at := sort.Search(len(r), func(j int) bool { return r[j].key >= key })
			if r[at].key == key {
				return r[at].size, probes
			}
		}
	}
	return 0, probes
}

func main() {
	s := &store{memory: map[string]entry{}}
	seed := 77
	for i := 0; i < 1130; i++ {
		seed = seed * 48271 % 2147483647
		e := entry{key: fmt.Sprintf("%s/%d", tables[seed%4], seed/7%120)}
		if seed/1000%9 == 0 {
			e.deleted = true
		} else {
			e.size = 10 + seed/13%70
		}
		s.put(e)
	}
	fmt.Println("merges:", s.merges)
	fmt.Printf("write amplification: %.11g\n", float64(s.written)/float64(s.accepted))
	for i, name := range []string{"top", "middle", "bottom"} {
		total := 0
		for _, r := range s.levels[i] {
			total += r.bytes()
		}
		fmt.Println(name, "bytes:", total)
	}
	for _, table := range tables {
		var valueBytes, allProbes int
		for n := 0; n < 130; n += 3 {
			size, probes := s.lookup(fmt.Sprintf("%s/%d", table, n))
			valueBytes += size
			allProbes += probes
		}
		fmt.Println(table, "value bytes:", valueBytes)
		fmt.Println(table, "probes:", allProbes)
	}
}
