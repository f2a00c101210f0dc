package lab

import (
	"math"
	"slices"
	"strings"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// This file is what the screens with a tack have in common.

// longestTyped is the most flips that a replay line spells out. Every shell
// takes a line of that length.
const longestTyped = 4000

// sample is flips in order: a record, then a tack for any beyond its end.
type sample struct {
	record recorded.Flips
	tack   sim.Tack
}

// counts is the counts at each of the ascending ns. Within a row of a record
// they are the counts before that row.
func (s sample) counts(ns ...int64) []estimator.Counts {
	length := s.record.Len()
	beyond := make([]int64, len(ns))
	for i, n := range ns {
		beyond[i] = max(n-length, 0)
	}
	drawn := s.tack.HeadsAt(beyond)
	all := make([]estimator.Counts, len(ns))
	for i, n := range ns {
		if n <= length {
			n = s.record.Floor(n)
		}
		heads := s.record.Heads(min(n, length)) + drawn[i]
		all[i] = estimator.Counts{Heads: heads, Tails: n - heads}
	}
	return all
}

// history is the sizes up to n that an axis can show and at which the counts
// are known, and those counts.
func (s sample) history(axis chart.Axis, columns int, n int64) ([]int64, []estimator.Counts) {
	counts := slices.Compact(s.counts(sizes(axis, columns, n)...))
	counts = slices.DeleteFunc(counts, func(c estimator.Counts) bool { return c.N() == 0 })
	ns := make([]int64, len(counts))
	for i, c := range counts {
		ns[i] = c.N()
	}
	return ns, counts
}

// latest spells up to m of the first n flips, ending with the last. It goes
// back only as far as their order is known.
func (s sample) latest(n, m int64) string {
	ns := make([]int64, min(n, m)+1)
	for i := range ns {
		ns[i] = n - int64(len(ns)-1-i)
	}
	counts := s.counts(ns...)
	var letters []byte
	for i := len(ns) - 1; i > 0 && counts[i].N()-counts[i-1].N() == 1; i-- {
		letters = append(letters, "TH"[counts[i].Heads-counts[i-1].Heads])
	}
	slices.Reverse(letters)
	return string(letters)
}

// sequence is the flag that spells out a record.
func sequence(record *recorded.Flips, help locale.Text) Setting {
	return Setting{
		Allowed: locale.Say("flips such as HHTHT"),
		get:     func() string { return sample{record: *record}.latest(record.Len(), longestTyped) },
		set: func(text string) (err error) {
			*record, err = recorded.ParseSequence(text)
			return err
		},
	}.flag("flips", help)
}

// tally writes the first status row and draws the tack as it last landed.
func (w *writer) tally(s sample, n int64) estimator.Counts {
	c := s.counts(n)[0]
	size, heads, tails := w.count("n", n), w.count("heads", c.Heads), w.count("tails", c.Tails)
	letters := s.latest(n, 40)
	var forms []string
	for _, m := range []int{40, 30, 20, 15, 10, 5} {
		form := strings.Join(strings.Split(letters[max(len(letters)-m, 0):], ""), " ")
		if letters != "" && n > int64(min(m, len(letters))) {
			form = "… " + form
		}
		forms = append(forms, form)
	}
	counts := chart.Plain.Say(w.T("heads %s", heads)+"   "+w.T("tails %s", tails), "H "+heads+"  T "+tails, "")
	if letters == "" {
		forms = nil
	}
	w.status(sampleSize(size), counts, chart.Plain.Say(append(forms, "")...))

	switch {
	case strings.HasSuffix(letters, "H"):
		w.r.Tack = []string{"  ┃  ", "▀▀▀▀▀"}
	case strings.HasSuffix(letters, "T"):
		w.r.Tack = []string{" █▁▁▁", " █▔▔▔"}
	default:
		w.r.Tack = []string{"▄▄▄▄▄", "  ╹  "} // held, not landed
	}
	return c
}

// decimals is how many an estimate from these counts deserves.
func decimals(c estimator.Counts) int {
	return max(3, int(math.Ceil(-math.Log10(estimator.Flat.Update(c).Spread()))))
}

// value is an estimate as a plain number, or undefined.
func value(p estimator.Prob, ok bool) float64 {
	if !ok {
		return undefined
	}
	return p.P
}

// estimate records an estimate from the counts.
func (w *writer) estimate(key string, p float64, c estimator.Counts) string {
	return w.number(key, p, locale.Chance(p, decimals(c)))
}

// estimates records the MLE and the MAP, and returns them as formulas.
func (w *writer) estimates(c estimator.Counts, prior estimator.Beta) []chart.Phrase {
	h, n := locale.Count(c.Heads), locale.Count(c.N())
	mle := w.estimate("mle", value(c.MLE()), c)
	phrases := []chart.Phrase{chart.MLE.Mark("MLE "+h+"/"+n+" = "+mle, "MLE "+mle), {}}
	if c.N() == 0 {
		phrases[0] = chart.MLE.Mark(w.T("MLE: no flips yet"), "MLE "+mle)
		w.note("No flips yet, so the MLE and all that follows from it are undefined.")
	}

	posterior := prior.Update(c)
	mode, ok := posterior.Mode()
	estimate := w.estimate("map", value(mode, ok), c)
	switch {
	case posterior.A > 1 && posterior.B > 1:
		phrases[1] = chart.MAP.Mark("MAP ("+h+signed(prior.A-1)+")/("+n+signed(prior.A+prior.B-2)+") = "+estimate, "MAP "+estimate)
	case ok:
		phrases[1] = chart.MAP.Mark(w.T("MAP %s, at the edge", estimate), "MAP "+estimate)
	case posterior == estimator.Flat:
		phrases[1] = chart.MAP.Mark(w.T("MAP: every θ ties"), "MAP "+estimate)
		w.note("The posterior is flat, so no one θ is the MAP.")
	default:
		phrases[1] = chart.MAP.Mark(w.T("MAP: both 0 and 1"), "MAP "+estimate)
		w.note("The posterior rises without limit at both 0 and 1, so no one θ is the MAP.")
	}
	return phrases
}

// signed is a term to add, without the rounding error of the sum that gave it.
func signed(x float64) string {
	if x < 0 {
		return "−" + tidy(-x)
	}
	return "+" + tidy(x)
}

func tidy(x float64) string {
	return locale.Trimmed(x, max(1, 13-len(locale.Exact(math.Trunc(x)))))
}

func betaName(d estimator.Beta) string {
	return "Beta(" + strings.ReplaceAll(tidy(d.A), ",", "") + ", " + strings.ReplaceAll(tidy(d.B), ",", "") + ")"
}
