package lab

import (
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// curve is the Curve screen: polynomials fitted to noisy or recorded points.
type curve struct {
	common
	n, degree     int64
	lambda, noise float64
	truth         sim.Function
	hide, overlay bool

	points *recorded.Points // nil while the points are simulated
	origin origin
}

func newCurve() lab { return &curve{n: 10, degree: 9, lambda: 0.001, noise: 0.3, truth: sim.Sine} }

func (c curve) clone() lab { return &c }

func (*curve) about() About {
	return About{
		Name: "curve", Title: "Curve", Summary: "Fit polynomials: underfitting, overfitting and a prior on the weights", Adds: "point",
		Plot: chart.StyleDots, Split: 0.55, Hidden: true,
		Panes: []Place{
			{Name: "fit", Share: 2},
			{Name: "degree", Right: true, Share: 1},
			{Name: "weights", Right: true, Share: 1},
			{Name: "size", Share: 1, From: Medium},
		},
	}
}

var (
	lambdas = span{high: 1e6}
	noises  = span{high: 2, steps: []float64{0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2}}
)

func (c *curve) limit() int64 {
	if c.points != nil {
		return int64(len(c.points.X))
	}
	return recorded.MaxPoints
}

func (c *curve) settings(*Shared) []Setting {
	simulated, options := c.points == nil, &c.origin.options
	n := count(&c.n, c.limit()).flag("n", "the number of points; of a file, only its first").control("N").always()
	n.implied = !simulated && c.n == c.limit()
	return slices.Concat([]Setting{
		count(&c.degree, estimator.MaxDegree).flag("degree", "the polynomial's degree").control("degree"),
		number(&c.lambda, lambdas).flag("lambda", "the strength λ of the prior on the weights"),
		c.logLambda(),
		number(&c.noise, noises).flag("noise", "the noise's standard deviation σ").control("noise σ").when(simulated),
		choice(&c.truth, sim.Functions).flag("truth", "the true function").control("truth").when(simulated).hidden(c.hide),
		toggle(&c.hide).flag("hide", "hide the true function").when(simulated),
		toggle(&c.overlay).flag("overlay", "add the fits to 20 other samples").control("overlay").when(simulated),
	}, c.origin.settings("real points from a text file or a workbook", !simulated,
		text(&options.X, aColumn, nil).flag("x", "the column that holds x"),
		text(&options.Y, aColumn, nil).flag("y", "the column that holds y")),
		[]Setting{n})
}

// logLambda is the control for λ. It steps through whole ln λ, with λ = 0 below them.
func (c *curve) logLambda() Setting {
	const lowest, highest = -30, 13
	fromLog := func(log float64) float64 { // short enough to read in a replay line
		lambda, _ := strconv.ParseFloat(strconv.FormatFloat(math.Exp(log), 'e', 5, 64), 64)
		return lambda
	}
	s := parsed(&c.lambda, locale.Say("a number up to 13.8, or -inf for λ = 0"),
		func(text string) (float64, bool) {
			log, ok := span{low: -700, high: 13.8}.parse(text)
			if strings.TrimSpace(text) == "-inf" {
				return 0, true
			}
			return fromLog(log), ok
		},
		func(lambda float64) string { return locale.Fixed(math.Log(lambda), 1) })
	s.step = func(direction int) {
		ladder := []float64{0}
		for log := lowest; log <= highest; log++ {
			ladder = append(ladder, fromLog(float64(log)))
		}
		c.lambda = climb(ladder, c.lambda, direction)
	}
	return s.flag("", "the strength of the prior on the weights, as a log").control("ln λ")
}

func (c *curve) open(g given, stdin io.Reader) error {
	if err := g.clash([]string{"noise", "truth", "hide", "overlay"}, []string{"data"}, "real points have no known function or noise"); err != nil {
		return err
	}
	points, err := load(&c.origin, g, stdin, recorded.ReadPoints)
	if err != nil || !g.has("data") {
		return err
	}
	c.points = &points
	return showFirst(&c.n, g, c.limit())
}

func (c *curve) add(count int64) error {
	if c.points != nil {
		return grow(&c.n, count, c.limit(), atEnd)
	}
	return grow(&c.n, count, c.limit(), atLimit)
}

func (c *curve) reveal() error {
	if c.points != nil {
		return locale.Say("Real points have no true function to reveal.")
	}
	c.hide = !c.hide
	return nil
}

func (c *curve) renew() {
	c.common.renew()
	if c.points != nil {
		c.points, c.origin, c.n = nil, origin{}, 10
	}
}

func (c *curve) paste(text string) error {
	points, how, err := recorded.ReadPoints(strings.NewReader(text), recorded.Options{})
	if err != nil {
		return badPaste(err)
	}
	var remark error
	if replaced := locale.Say("These points replace the earlier ones. Undo brings those back."); c.holdsData() {
		remark = Dropped{replaced}
	} else if c.points != nil {
		remark = replaced
	}
	c.points, c.origin, c.n = &points, origin{how: how}, int64(len(points.X))
	return remark
}

func (c *curve) slow() bool { return c.n > 2500 }

func (c *curve) holdsData() bool { return c.points != nil && !c.origin.onDisk() }

func (c *curve) unsaved() func(io.Writer) error {
	if c.holdsData() {
		return c.points.WriteCSV
	}
	return nil
}

func (c *curve) savedAs(path string) { c.origin = origin{path: path, how: c.origin.how} }
