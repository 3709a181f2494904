package main

import (
	"fmt"
	"log"
	"regexp"
	"sort"
	"unicode/utf8"
)

const (
	fps          = 25
	gapFrames    = 2
	readingSpeed = 17
	minFrames    = 20
	maxFrames    = 7 * fps
	leadInMillis = 1200
)

var script = []struct{ from, to, text string }{
	{"00:00:58,200", "00:01:00,100", "<i>Où est la gare?</i>"},
	{"00:00:51,040", "00:00:53,900", "We missed the last ferry."},
	{"00:00:54,000", "00:00:54,600", "Again?"},
	{"00:01:00,300", "00:01:01,500", "Past the café, then <b>left</b> at the église."},
	{"00:01:04,750", "00:01:05,800", "Très bien, merci à vous, Hélène."},
	{"00:01:09,020", "00:01:18,400", "<i>Rain on the roof</i>"},
	{"00:01:19,100", "00:01:20,950", "I told you we should have walked."},
}

var (
	shotChanges = []int{1196, 1262, 1371, 1525, 1640, 1879}
	markup      = regexp.MustCompile(`<[^>]*>`)
)

type cue struct{ start, end, chars int }

func parseStamp(stamp string) int {
	var h, m, s, ms int
	if _, err := fmt.Sscanf(stamp, "%d:%d:%d,%d", &h, &m, &s, &ms); err != nil {
		log.Fatalf("bad time stamp %q: %v", stamp, err)
	}
	return ((h*60+m)*60+s)*1000 + ms
}

func visibleLength(text string) int {
	plain := markup.ReplaceAllString(text, "")
	return utf8.RuneCountInString(plain)
}

func toFrame(millis int) int {
	return ((millis-leadInMillis)*24 + 500) / 1001
}

func distance(a, b int) int {
	if a < b {
		return b - a
	}
	return a - b
}

func snap(frame int) int {
	nearest := shotChanges[0]
	for _, cut := range shotChanges[1:] {
		if distance(cut, frame) < distance(nearest, frame) {
			nearest = cut
		}
	}
	if distance(nearest, frame) <= 5 {
		return nearest
	}
	return frame
}

func clamp(v, lo, hi int) int {
	if v < lo {
		v = lo
	}
	if v > hi {
		v = hi
	}
	return v
}

func retime() []cue {
	cues := make([]cue, 0, len(script))
	for _, line := range script {
		cues = append(cues, cue{
			start: snap(toFrame(parseStamp(line.from))),
			end:   toFrame(parseStamp(line.to)),
			chars: visibleLength(line.text),
		})
	}
	sort.Slice(cues, func(i, j int) bool { return cues[i].start < cues[j].start })
	for i := range cues {
		c := &cues[i]
		needed := (c.chars*fps + readingSpeed - 1) / readingSpeed
		if needed < minFrames {
			needed = minFrames
		}
		c.end = clamp(c.end, c.start+needed, c.start+maxFrames)
		if i+1 < len(cues) {
			if limit := cues[i+1].start - gapFrames; c.end > limit {
				c.end = limit
			}
		}
	}
	return cues
}

func main() {
	shown, fastest := 0, 0.0
	for i, c := range retime() {
		frames := c.end - c.start
		fmt.Printf("cue%d in %d\n", i+1, c.start)
		fmt.Printf("cue%d frames %d\n", i+1, frames)
		shown += frames
		if cps := float64(c.chars*fps) / float64(frames); cps > fastest {
			fastest = cps
		}
	}
	fmt.Printf("seconds_shown %.10f\n", float64(shown)/fps)
	fmt.Printf("fastest_cps %.10f\n", fastest)
}
