package line

import (
	"math"
	"slices"
	"strings"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/locale"
)

func (r *result) fitFigure(q lab.Request) chart.Figure {
	f := chart.Figure{
		Title: chart.Strong.Say(q.T("Fit")), Draggable: true,
		X: q.XAxis(r.XAxis()), Y: q.YAxis(r.yAxis()),
	}
	xs := f.X.Spread(2 * q.Steps)
	line := func(role chart.Role, name string, w estimator.Line) chart.Layer {
		return chart.Curve(role, name, xs, func(x float64) float64 { return w.At(r.unit.Of(x)) })
	}
	yours := line(chart.Guess, q.T("your line"), r.yours())
	yours.Unlisted = !q.Print // on the screen, the status has it in its colour
	if r.N == 0 {
		f.Add(yours)
		return f
	}
	hasRoom := !q.Narrow && !q.Coarse
	if q.Has(idea.MLE) && hasRoom {
		f.Add(line(chart.MLE, "MLE", r.mle).Thinned())
	}
	if r.showsMAP(q.Telling) && hasRoom {
		f.Add(line(chart.MAP, "MAP", r.mapFit).Thinned())
	}
	if !r.overflowed() {
		r.describeLikelihood(q, &f)
		f.Add(slices.Concat(r.residuals(q), r.bells(q, f.X), []chart.Layer{yours})...)
	}
	f.Add(chart.Layer{Kind: chart.Points, Role: chart.Data, Name: q.T("points"), X: r.xs, Y: r.ys}.Aside(""))
	return f
}

// fitted is the height of the user's line at a point.
func (r *result) fitted(point int) float64 { return r.yours().At(r.unit.Of(r.xs[point])) }

// residuals has no layer where they are too many to tell apart.
func (r *result) residuals(q lab.Request) []chart.Layer {
	if len(r.xs) > q.Steps/2 {
		return nil
	}
	drops := chart.Layer{Kind: chart.Drops, Role: chart.Miss, Name: q.T("residual r"), X: r.xs, End: r.ys}
	for i := range r.xs {
		drops.Y = append(drops.Y, r.fitted(i))
	}
	return []chart.Layer{drops}
}

// bells is the Gaussian around the line at a few points, lying on its side, with a bar for its height at the point.
func (r *result) bells(q lab.Request, x chart.Axis) []chart.Layer {
	sigma := r.sigma()
	if sigma == 0 {
		return nil
	}
	count := 4
	if q.Narrow {
		count /= 2
	}
	if q.Coarse {
		count /= 2
	}
	spacing := (x.Max - x.Min) / float64(count)
	scale := min(0.4*spacing, 0.3*(x.Max-x.Min)) / estimator.NoiseDensity(0, sigma)
	bells := chart.Layer{Kind: chart.Path, Role: chart.Plain, Name: q.T("noise bell"), Thin: true}
	heights := chart.Layer{Kind: chart.Spans, Role: chart.Bound, Name: q.T("height")}
	if q.Print || !q.Narrow {
		heights.Name = q.T("its height at a point")
	}
	for _, point := range r.nearest(x.Min+0.3*spacing, spacing, count) {
		at, centre := r.xs[point], r.fitted(point)
		for z := -3.0; z <= 3; z += 0.25 {
			bells.Append(at+scale*estimator.NoiseDensity(z*sigma, sigma), centre+z*sigma)
		}
		bells.Append(math.NaN(), math.NaN())
		heights.Append(at, r.ys[point])
		heights.End = append(heights.End, at+scale*estimator.NoiseDensity(r.ys[point]-centre, sigma))
	}
	return []chart.Layer{bells, heights}
}

// nearest is the points that are closest to some evenly spaced x.
func (r *result) nearest(first, spacing float64, count int) []int {
	points := make([]int, count)
	for k := range points {
		target := first + float64(k)*spacing
		for i, x := range r.xs {
			if math.Abs(x-target) < math.Abs(r.xs[points[k]]-target) {
				points[k] = i
			}
		}
	}
	return slices.Compact(points)
}

// describeLikelihood writes L as the product of the bells' heights and, where there is
// room, its log as a sum of squares. In a narrow pane L takes the title's place.
func (r *result) describeLikelihood(q lab.Request, f *chart.Figure) {
	if r.sigma() == 0 {
		return
	}
	logL := r.logL()
	sum, short := r.NegLogLikelihood(q.Lang, r.trainError(r.yours()), r.sigma())
	isWritable := math.Abs(logL) < 700
	switch {
	case isWritable && q.Narrow:
		f.Title = chart.Bound.Say(r.product(2, logL), r.product(1, logL), "L = "+locale.FromLog(logL))
	case isWritable:
		f.Formula = chart.Bound.Say(r.product(5, logL))
		f.Captions = [][]chart.Phrase{{chart.Plain.Say(sum)}}
	case q.Narrow:
		f.Title = chart.Plain.Say(short)
	default:
		f.Formula = chart.Plain.Say(sum)
	}
}

// product writes L with its first few factors.
func (r *result) product(most int, logL float64) string {
	var factors []string
	for i := range min(most, len(r.xs)) {
		factors = append(factors, locale.Digits(estimator.NoiseDensity(r.ys[i]-r.fitted(i), r.sigma()), 2))
	}
	if len(r.xs) > most {
		factors = append(factors, "…")
	}
	return "L = " + strings.Join(factors, " × ") + " = " + locale.FromLog(logL)
}
