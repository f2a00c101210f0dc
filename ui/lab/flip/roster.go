package flip

import (
	"cmp"
	"slices"

	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
)

// roster draws students in their own order, each on a named row. Where they are too
// many for that, it is sideways: they stand in order of their MLE, with θ upwards.
type roster struct {
	students   []student
	isSideways bool
}

func (l roster) addTo(f *chart.Figure, q lab.Request, pooled float64) {
	count, name := float64(len(l.students)), q.T("pooled MLE")
	low, high := pooled, pooled
	for _, s := range l.students {
		low, high = min(low, s.low, s.mle, s.mode), max(high, s.high, s.mle, s.mode)
	}
	theta, rule := lab.ThetaAxis(q.Lang, low, high), chart.Vertical(chart.Plain, name, pooled)
	if l.isSideways {
		slices.SortStableFunc(l.students, func(a, b student) int { return cmp.Compare(a.mle, b.mle) })
		f.X = q.XAxis(chart.Axis{Label: q.T("students, in order of MLE"), Min: 0.5, Max: count + 0.5, Whole: true})
		f.X.Names = chart.NoTicks // numbers there would be taken for those of the rows
		f.Y, rule = q.YAxis(theta), chart.Horizontal(chart.Plain, name, pooled)
	} else {
		f.X, f.Y = q.XAxis(theta), chart.Axis{Min: -0.6, Max: count - 0.4}
		for _, s := range slices.Backward(l.students) {
			f.Y.Names = append(f.Y.Names, s.name)
		}
	}
	hasInterval := q.Has(idea.Interval)
	misses := func(s student) bool { return hasInterval && s.misses }
	holds := func(s student) bool { return !misses(s) }
	if hasInterval {
		holding, missing := l.intervals(chart.Frame, q.T("interval"), holds), l.intervals(chart.Uncovered, "", misses)
		if l.isCrowded(q) {
			holding.Kind, holding.Role = chart.Band, chart.Shade
			missing = missing.Dash() // pale, so that their MLEs show on them
		}
		f.Add(holding, missing)
	}
	f.Add(rule)
	if q.Has(idea.MAP) {
		hasRoom := func(s student) bool { return !q.Coarse || !l.isSideways || holds(s) } // or it would displace a miss
		f.Add(l.points(chart.MAP, "MAP", hasRoom, func(s student) float64 { return s.mode }))
	}
	f.Add(l.points(chart.MLE, "MLE", holds, func(s student) float64 { return s.mle }))
	if hasInterval {
		f.Add(l.misses(q, pooled)...)
	}
}

// isCrowded reports whether a line for each student's interval would merge with its neighbours.
func (l roster) isCrowded(q lab.Request) bool {
	most := 2 * q.Steps
	if q.Coarse {
		most = q.Steps * 2 / 3
	}
	return l.isSideways && len(l.students) > most
}

// misses marks the MLEs whose intervals miss. A sideways roster has no room for all the names, so it tags the furthest.
func (l roster) misses(q lab.Request, pooled float64) []chart.Layer {
	tagged, count := furthest(l.students, pooled)
	switch {
	case count == 0:
		return nil
	case !l.isSideways:
		tagged = nil
	}
	isPlain := func(s student) bool { return s.misses && !slices.Contains(tagged, s) }
	mle := func(s student) float64 { return s.mle }
	layers := []chart.Layer{l.points(chart.Uncovered, q.T("MLE that misses"), isPlain, mle)}
	for _, s := range slices.Backward(tagged) {
		x, y := l.place(slices.Index(l.students, s), s.mle)
		layers = append(layers, chart.Mark(chart.Uncovered, layers[0].Name, x, y).Tagged(s.name))
	}
	return layers
}

// place is where a student's θ lies on the plot.
func (l roster) place(i int, theta float64) (x, y float64) {
	if l.isSideways {
		return float64(i + 1), theta
	}
	return theta, float64(len(l.students) - 1 - i)
}

func (l roster) points(role chart.Role, name string, of func(student) bool, theta func(student) float64) chart.Layer {
	points := chart.Layer{Kind: chart.Points, Role: role, Name: name, Thin: l.isSideways}
	for i, s := range l.students {
		if of(s) {
			points.Append(l.place(i, theta(s)))
		}
	}
	return points
}

func (l roster) intervals(role chart.Role, name string, of func(student) bool) chart.Layer {
	intervals := chart.Layer{Kind: chart.Spans, Role: role, Name: name}
	if l.isSideways {
		intervals.Kind = chart.Drops
	}
	for i, s := range l.students {
		if of(s) {
			intervals.Append(l.place(i, s.low))
			intervals.End = append(intervals.End, s.high)
		}
	}
	return intervals
}
