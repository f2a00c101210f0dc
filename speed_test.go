//go:build unix

package main

import (
	"slices"
	"testing"
	"time"
)

// BenchmarkKeyToFrame gives the median time from an input to the last byte of its frame.
func BenchmarkKeyToFrame(b *testing.B) {
	terminals := [][2]string{{"cells", ""}, {"sixel", sixelAnswer}, {"kitty", kittyAnswer}, {"iterm2", iTerm2Answer}}
	space := []string{" "}
	drag := []string{"\x1b[<0;20;20M", "\x1b[<32;30;15M", "\x1b[<32;40;25M"}
	for _, c := range []struct {
		name, args string
		inputs     []string // given in turn
	}{
		{"flip", "flip", space},
		{"flip-1e12", "flip -n 999999000000", space},
		{"flip-four", "flip -n 500 --versus '-n 5' --versus '--prior 5,5' --versus '--seed 2'", space},
		{"flip-drag", "flip -n 20", drag},
		{"flip-record", "flip --flips H", []string{"+", "-"}},
		{"bound", "bound", space},
		{"bound-1e12", "bound -n 1e12 --repeats 9e11 --interval exact", space},
		{"overfit", "overfit", space},
		{"line", "line", space},
		{"line-drag", "line -n 1000", drag},
		{"curve", "curve", space},
		{"curve-overlay", "curve --overlay", space},
		{"curve-lambda", "curve -n 900 --pane lambda", space},
		{"curve-four", "curve --versus '--degree 0' --versus '--degree 1' --versus '--degree 3'", space},
		{"lesson", "lesson peak", []string{"]", "]", "[", "["}},
	} {
		for _, kind := range terminals {
			b.Run(c.name+"/"+kind[0], func(b *testing.B) {
				p := start(b, `exec "$0" `+c.args+" --seed 1").resize(120, 40).shows("help")
				p.answersAboutPictures(kind[1])
				p.time(b, c.inputs)
			})
		}
	}
}

func (p *terminal) time(b *testing.B, inputs []string) {
	const rest = 120 * time.Millisecond // so that the renderer is idle again
	p.mu.Lock()
	p.timing = true
	p.mu.Unlock()
	time.Sleep(rest)
	var waits []time.Duration
	for b.Loop() {
		pressed := time.Now()
		p.types(inputs[len(waits)%len(inputs)])
		time.Sleep(rest)
		p.mu.Lock()
		waits = append(waits, p.drawn.Sub(pressed))
		p.mu.Unlock()
	}
	slices.Sort(waits)
	b.ReportMetric(float64(waits[len(waits)/2]), "ns/op")
}
