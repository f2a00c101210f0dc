package flip

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/lab/tack"
	"thumbtack/ui/locale"
)

// mostStudents is how many the class pane draws.
const mostStudents = 2000

// student is a group that has flips, and what those say by themselves.
type student struct {
	name                 string
	row                  int // which tells apart two that are otherwise equal
	counts               estimator.Counts
	mle, mode, low, high float64
	misses               bool // the interval leaves out the pooled estimate
}

// students also gives how many would miss by chance, if all had a tack whose θ is the pooled estimate.
func (r result) students(c class) (all []student, expectedMisses float64) {
	var groups []estimator.Counts
	for i, counts := range c.counts {
		if counts.N() == 0 {
			continue
		}
		groups = append(groups, counts)
		all = append(all, student{
			row: i, name: cmp.Or(shortName(c.names[i]), "#"+strconv.Itoa(i+1)), counts: counts,
			mle: *tack.MLE(counts), mode: *tack.MAP(counts, r.Prior),
			low: r.interval.Low(counts).P, high: r.interval.High(counts).P,
		})
	}
	pooled, _ := r.Counts.MLE()
	missed, expectedMisses := r.interval.Misses(groups, pooled)
	for i := range all {
		all[i].misses = missed[i]
	}
	return all, expectedMisses
}

// shortName leaves out the middle of a long name, since such names often differ only at one end.
func shortName(name string) string {
	const start, end = 7, 6
	if runes := []rune(name); len(runes) > start+1+end {
		name = string(runes[:start]) + "…" + string(runes[len(runes)-end:])
	}
	return locale.Safe(name)
}

func (r result) classFigure(q lab.Request) chart.Figure {
	f := chart.Figure{
		Title: chart.Strong.Say(q.T("Each student's own estimate"), q.T("Each student")),
		X:     q.XAxis(chart.Axis{Label: "θ", Max: 1}), Y: chart.Axis{Max: 1, Names: chart.NoTicks},
	}
	if !r.hasClass() {
		f.Empty = q.T(noClass)
		return f
	}
	c := r.class()
	if c.mleRMSE != nil {
		f.Captions = [][]chart.Phrase{c.scores(q.Telling)}
	}
	if len(c.counts) > mostStudents {
		f.Empty = q.T("There are more than %s groups, too many to draw.", locale.Count(mostStudents))
		return f
	}
	students, expected := r.students(c)
	if q.Has(idea.Interval) {
		f.Captions = slices.Insert(f.Captions, 0, r.missesCaption(q.Lang, students, expected))
		f.Formula = chart.Plain.Say(tack.MethodLabel(q.Lang, r.interval), "")
	}
	const rowsAround = 5 // for the captions and the axis
	list := roster{students: students, isSideways: len(students) > q.Entries-rowsAround}
	list.addTo(&f, q, *r.MLE)
	return f
}

func (c class) scores(t lab.Telling) []chart.Phrase {
	row := []chart.Phrase{
		chart.Plain.Say(t.T("error on everyone else's flips (RMSE):"), t.T("error on the others:"), "RMSE"),
		chart.MLE.Mark("MLE " + lab.Digits(*c.mleRMSE)),
	}
	if t.Has(idea.MAP) {
		row = append(row, chart.MAP.Mark("MAP "+lab.Digits(*c.mapRMSE)))
	}
	return row
}

// furthest is the first few of those that miss, the furthest from the pooled estimate first, and how many miss.
func furthest(students []student, pooled float64) (first []student, count int) {
	const mostNamed = 4
	all := slices.DeleteFunc(slices.Clone(students), func(s student) bool { return !s.misses })
	beyond := func(s student) float64 { return max(s.low-pooled, pooled-s.high) }
	slices.SortStableFunc(all, func(a, b student) int { return cmp.Compare(beyond(b), beyond(a)) })
	return all[:min(len(all), mostNamed)], len(all)
}

// missesCaption counts the intervals that miss, beside how many should, and names the first few.
func (r result) missesCaption(lang locale.Lang, students []student, expected float64) []chart.Phrase {
	named, count := furthest(students, *r.MLE)
	var names []string
	for _, s := range named {
		names = append(names, s.name+": "+locale.Count(s.counts.Heads)+"/"+locale.Count(s.counts.N()))
	}
	missed, all, should := locale.Count(int64(count)), locale.Count(int64(len(students))), locale.Trimmed(expected, 2)
	if expected >= 1 {
		should = locale.Digits(expected, 2)
	}
	counted := chart.Uncovered.Mark(
		lang.T("%s of %s intervals miss the pooled MLE (by chance: %s)", missed, all, should),
		lang.T("%s of %s miss (by chance: %s)", missed, all, should))
	var lists []string
	for listed := len(names); listed > 0; listed-- {
		list := strings.Join(names[:listed], ", ")
		if listed < count {
			list += ", …"
		}
		lists = append(lists, list)
	}
	return []chart.Phrase{counted, chart.Uncovered.Say(append(lists, "")...)}
}
