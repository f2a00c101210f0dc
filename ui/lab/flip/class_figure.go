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

// What the class pane draws.
const (
	mostStudents = 2000
	longestName  = 12
)

// student is a group that has flips, and what those say by themselves.
type student struct {
	name                 string
	place                int // in the table
	counts               estimator.Counts
	mle, mode, low, high float64
	misses               bool // the interval leaves out the pooled estimate
}

// students also gives how many would miss by chance, if all had a tack whose θ is the pooled estimate.
func (r result) students(c class) (all []student, expectedMisses float64) {
	pooled, _ := r.Counts.MLE()
	covering := map[int64]estimator.Range{} // by the number of flips
	for i, counts := range c.counts {
		if counts.N() == 0 {
			continue
		}
		experiment := estimator.Binomial{N: counts.N(), Theta: pooled}
		if _, isKnown := covering[counts.N()]; !isKnown {
			covering[counts.N()] = r.interval.Covering(experiment)
		}
		expectedMisses += 1 - experiment.Inside(covering[counts.N()])
		all = append(all, student{
			name: cmp.Or(locale.Cut(c.names[i], longestName), "#"+strconv.Itoa(i+1)), place: i, counts: counts,
			mle: *tack.MLE(counts), mode: *tack.MAP(counts, r.Prior),
			low: r.interval.Low(counts).P, high: r.interval.High(counts).P,
			misses: !covering[counts.N()].Has(counts.Heads),
		})
	}
	return all, expectedMisses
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
		f.Formula = chart.Plain.Say(r.level()+" "+q.T(tack.MethodNames[r.interval.Method]), "")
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
		lang.T("%s of %s intervals miss the pooled MLE; about %s should", missed, all, should),
		lang.T("%s of %s miss; about %s should", missed, all, should))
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
