package line

import (
	"math"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
)

// window is the middle of the plane, and how far it reaches each way. It holds the
// origin and the MLE, and never follows the user's line.
func (r *result) window() (middle estimator.Line, reach float64) {
	middle, reach = estimator.Line{W0: 0.5, W1: -1}, 1.4 // half way to the truth
	if r.Real() {
		middle, reach = estimator.Line{W0: r.mle.W0 / 2, W1: r.mle.W1 / 2}, 4*r.notch()
	}
	const margin = 1.3
	reach = max(reach, margin*math.Abs(r.mle.W0-middle.W0), margin*math.Abs(r.mle.W1-middle.W1))
	return middle, lab.RoomFor(reach)
}

func (r *result) planeFigure(q lab.Request) chart.Figure {
	middle, reach := r.window()
	f := chart.Figure{
		Title: chart.Strong.Say(q.T("Every line as a point (w0, w1)"), "(w0, w1)"), Draggable: true, Square: true,
		X: q.XAxis(chart.Axis{Label: "w0", Min: middle.W0 - reach, Max: middle.W0 + reach}),
		Y: q.YAxis(chart.Axis{Label: q.T("slope w1"), Min: middle.W1 - reach, Max: middle.W1 + reach}),
	}
	if r.Real() {
		f.Y.Label, f.Y.Shifted = q.T("slope w1, for x in 0–1"), true
	}
	if r.N > 0 {
		f.Add(r.contours(q, reach)...)
		f.Add(r.priorLayers(q, reach)...)
		f.Add(r.trailLayers(q)...)
	}
	f.Add(r.marks(q)...)
	return f
}

func mark(role chart.Role, name string, w estimator.Line) chart.Layer {
	return chart.Mark(role, name, w.W0, w.W1).Aside(name)
}

// marks is the MLE, the MAP and the user's line. Two marks cannot share a cell, so
// there the user's line stands in for the fit that it has reached.
func (r *result) marks(q lab.Request) []chart.Layer {
	var marks []chart.Layer
	yours := mark(chart.Guess, q.T("your line"), r.yours())
	addFit := func(role chart.Role, name string, w estimator.Line) {
		if q.Coarse && r.arrived() && w == r.mapFit {
			yours.Tag += " = " + name
			return
		}
		marks = append(marks, mark(role, name, w))
	}
	if r.N > 0 && q.Has(idea.MLE) {
		addFit(chart.MLE, "MLE", r.mle)
	}
	if r.N > 0 && r.showsMAP(q.Telling) {
		addFit(chart.MAP, "MAP", r.mapFit)
	}
	if lab.Finite(r.yours().W0, r.yours().W1) {
		marks = append(marks, yours)
	}
	return marks
}

// addRing adds a closed curve to a path.
func addRing(path *chart.Layer, at func(angle float64) estimator.Line) {
	const pieces = 72
	for i := range pieces + 1 {
		w := at(2 * math.Pi * float64(i) / pieces)
		path.Append(w.W0, w.W1)
	}
	path.Append(math.NaN(), math.NaN())
}

// contours is rings of equal misfit, from the outside in. One of them passes through the MAP, if that shows.
func (r *result) contours(q lab.Request, reach float64) []chart.Layer {
	sizes := []float64{0.45 * reach, 0.25 * reach, 0.1 * reach} // √(a ring's misfit − the least)
	roles := []chart.Role{chart.Faint, chart.Faint, chart.Faint}
	if q.Coarse { // lines this close would merge, but areas do not
		sizes, roles = []float64{0.45 * reach, 0.17 * reach}, []chart.Role{chart.Shade, chart.Faint}
	}
	if r.showsMAP(q.Telling) {
		replaceNearest(sizes, math.Sqrt(r.loss.Excess(r.mapFit)))
	}
	name := q.T("equal misfit")
	if q.Narrow {
		name = q.T("misfit")
	}
	var rings []chart.Layer
	for i, size := range sizes {
		ring := chart.Layer{Kind: chart.Path, Role: roles[i], Name: name, Thin: true, Hill: true}
		addRing(&ring, func(angle float64) estimator.Line { return r.loss.Contour(size*size, angle) })
		rings = append(rings, ring)
	}
	return rings
}

// replaceNearest replaces the nearest of some sizes by the one wanted.
func replaceNearest(sizes []float64, wanted float64) {
	nearest := 0
	for i, size := range sizes {
		if math.Abs(size-wanted) < math.Abs(sizes[nearest]-wanted) {
			nearest = i
		}
	}
	sizes[nearest] = wanted
}

// priorLayers is the prior's circles, of which one passes through the MAP, and the MAP's path as λ grows.
func (r *result) priorLayers(q lab.Request, reach float64) []chart.Layer {
	if !q.Has(idea.MAP) {
		return nil
	}
	radii := []float64{0.25 * reach, 0.5 * reach}
	if q.Coarse {
		radii = radii[1:]
	}
	if r.lambda > 0 {
		replaceNearest(radii, r.mapFit.Length())
	}
	circles := chart.Layer{Kind: chart.Path, Role: chart.Prior, Name: q.T("prior"), Thin: true}
	for _, radius := range radii {
		addRing(&circles, func(angle float64) estimator.Line {
			return estimator.Line{W0: radius * math.Cos(angle), W1: radius * math.Sin(angle)}
		})
	}
	path := chart.Layer{Kind: chart.Path, Role: chart.MAP, Name: q.T("MAP as λ grows"), Thin: true}
	path.Append(r.mle.W0, r.mle.W1)
	for perPoint := 1e-6; perPoint < 1e3; perPoint *= 1.5 {
		w := r.fitAt(perPoint * float64(r.N))
		path.Append(w.W0, w.W1)
	}
	path.Append(0, 0)
	return []chart.Layer{circles, path}
}

// trailLayers is the way that descent has come: every one of its first steps, and then a few.
func (r *result) trailLayers(q lab.Request) []chart.Layer {
	const inFull = 100
	if len(r.trail) == 1 {
		return nil
	}
	trail := chart.Layer{Kind: chart.Path, Role: chart.Guess, Name: q.T("descent"), Unlisted: q.Narrow}
	trail.Thin = !q.Coarse || r.diverges()
	stride := 2*(len(r.trail)/(2*inFull)) + 1 // an odd one keeps a zigzag
	for step, w := range r.trail {
		if step < inFull || step%stride == 0 || step == len(r.trail)-1 {
			trail.Append(w.W0, w.W1)
		}
	}
	if q.Coarse {
		return []chart.Layer{trail}
	}
	const dotted = 30
	steps := trail
	steps.Kind, steps.Role, steps.Unlisted = chart.Points, chart.Strong, true
	steps.X, steps.Y = trail.X[:min(dotted, len(trail.X)-1)], trail.Y[:min(dotted, len(trail.Y)-1)]
	return []chart.Layer{trail, steps}
}
