package lab

import (
	"io"
	"math"
	"strings"

	"thumbtack/estimator"
	"thumbtack/sim"
	"thumbtack/sim/recorded"
	"thumbtack/ui/chart"
	"thumbtack/ui/locale"
)

// overfit is the Overfit screen: one small sample, scored on flips to come.
type overfit struct {
	common
	n     int64
	theta float64
	hand  recorded.Flips // the start of the sample; the seed supplies the rest
}

func newOverfit() lab { return &overfit{n: 3, theta: 0.6} }

func (o overfit) clone() lab { return &o }

func (*overfit) about() About {
	return About{
		Name: "overfit", Title: "Overfit", Summary: "See how a few flips fool the MLE", Adds: "flip",
		Plot: chart.StyleLines, Tosses: true,
		Panes: []Place{
			{Name: "loss", Share: 1},
			{Name: "gap", Right: true, Share: 1},
			{Name: "spread", Share: 1},
			{Name: "rmse", Right: true, Share: 1},
		},
	}
}

func (o *overfit) settings(shared *Shared) []Setting {
	return append(shared.priorSettings(), visibleTheta(&o.theta),
		sequence(&o.hand, "the start of the sample, in order"),
		count(&o.n, sim.MaxFlips).flag("n", "the flips in the sample").control("N").always())
}

func (o *overfit) open(g given, _ io.Reader) error {
	if o.hand.Len() > longestTyped {
		return locale.Say("%s: %s", "--flips", errTooManyByHand)
	}
	if g.has("flips") && !g.has("n") {
		o.n = o.hand.Len()
	}
	// Left to choose, it opens on a seed whose sample is all heads.
	if g.first("seed", "flips", "theta") == "" && o.n == 3 {
		for o.sample().counts(o.n)[0].Tails > 0 {
			o.seed = (o.seed + 1) % sim.ShortSeeds
		}
	}
	return nil
}

var errTooManyByHand error = locale.Say("this screen takes at most %s flips by hand", locale.Count(longestTyped))

func (o *overfit) sample() sample { return sample{o.hand, sim.NewSample(o.seed, o.theta)} }

func (o *overfit) add(count int64) error { return grow(&o.n, count, sim.MaxFlips, atLimit) }

func (o *overfit) toss(head bool) error { return o.extend(recorded.Toss(head)) }

func (o *overfit) paste(text string) error {
	flips, _, err := recorded.ReadFlips(strings.NewReader(text), recorded.Options{})
	if err == nil && !flips.Ordered() {
		err = locale.Say("this screen needs flips in order, not counts")
	}
	if err != nil {
		return badPaste(err)
	}
	return o.extend(flips)
}

// extend makes the sample the flips given by hand, with more at the end.
func (o *overfit) extend(more recorded.Flips) error {
	if o.hand.Len()+more.Len() > longestTyped {
		return errTooManyByHand
	}
	simulated := o.n > o.hand.Len()
	o.hand = o.hand.Join(more)
	o.n = o.hand.Len()
	if simulated {
		return locale.Say("The sample is now only the flips given by hand. Undo brings back the simulated ones.")
	}
	return nil
}

func (o *overfit) holdsData() bool { return o.hand.Len() > 0 }

func (o *overfit) renew() {
	o.common.renew()
	o.hand = recorded.Flips{}
}

// losses is an estimate's loss per flip on the flips seen and on those to come.
type losses struct {
	train, test float64
}

func lossesOf(c estimator.Counts, prior estimator.Beta, theta estimator.Prob) losses {
	l := losses{undefined, undefined}
	if estimate, ok := c.MAP(prior); ok {
		l.test = estimator.Loss(theta, estimate)
		if rate, ok := c.MLE(); ok {
			l.train = estimator.Loss(rate, estimate)
		}
	}
	return l
}

func rmseOf(d estimator.Binomial, prior estimator.Beta) float64 {
	if rmse, ok := d.RMSE(prior); ok {
		return rmse
	}
	return undefined
}

// rival is the MLE, which is the MAP under a flat prior, or the MAP.
type rival struct {
	name  string
	role  chart.Role
	prior estimator.Beta
	losses
	rmse float64
}

// overfitView is the numbers that the Overfit screen's text and figures share.
type overfitView struct {
	w      *writer
	sample sample
	counts estimator.Counts
	all    estimator.Binomial // every sample of this size
	rivals []rival            // the MLE, then the MAP
	best   float64
}

func lossText(loss float64) string {
	if loss == 0 {
		return "0"
	}
	if loss < 0.001 {
		return locale.Digits(loss, 2)
	}
	return locale.Fixed(loss, 3)
}

func (o *overfit) report(w *writer, shared Shared) {
	theta := estimator.Typed(o.theta)
	v := overfitView{w: w, sample: o.sample(), all: estimator.Binomial{N: o.n, Theta: theta}, best: estimator.Loss(theta, theta)}
	v.counts = w.tally(v.sample, o.n)
	w.status(w.estimates(v.counts, shared.prior)...)
	for _, r := range []rival{{name: "MLE", role: chart.MLE, prior: estimator.Flat}, {name: "MAP", role: chart.MAP, prior: shared.prior}} {
		key := strings.ToLower(r.name)
		r.losses, r.rmse = lossesOf(v.counts, r.prior, theta), rmseOf(v.all, r.prior)
		w.number("train_loss_"+key, r.train, lossText(r.train))
		w.number("test_loss_"+key, r.test, lossText(r.test))
		w.digits("rmse_"+key, r.rmse)
		if math.IsInf(r.test, 1) {
			w.note("The test loss of the %s is infinite: it rules out a flip that can happen.", r.name)
		}
		v.rivals = append(v.rivals, r)
	}
	w.number("best_loss", v.best, lossText(v.best))
	if o.n > 0 {
		w.share("extreme", v.all.Extreme())
	} else {
		w.share("extreme", undefined)
	}

	w.r.Badge = []chart.Phrase{w.seedBadge(), chart.Truth.Mark("θ = " + locale.Exact(o.theta))}
	if o.hand.Len() > 0 {
		w.r.Badge[1] = chart.Truth.Mark(w.T("θ = %s assumed", locale.Exact(o.theta)), "θ = "+locale.Exact(o.theta))
	}
	v.notice()
	w.r.Figures = figures{"loss": v.loss, "gap": v.gap, "spread": v.spread, "rmse": v.rmse}
}

func (v overfitView) notice() {
	w, mle, mode := v.w, v.rivals[0], v.rivals[1]
	never, shape := locale.Text("tails"), "β"
	if v.counts.Heads == 0 {
		never, shape = "heads", "α"
	}
	switch {
	case v.all.N == 0:
		w.notice("No flips yet. Space draws one; h and t set the sample by hand.")
	case math.IsInf(mle.test, 1) && math.IsInf(mode.test, 1):
		w.notice("∞: both estimates say that %[1]s can never happen, since the prior imagines no %[1]s either. Raise %[2]s above 1.", never, shape)
	case math.IsInf(mle.test, 1) && mle.train == 0:
		w.notice("∞: the MLE fits these flips perfectly by saying that %s can never happen, so the first one is an infinite surprise. The MAP leaves room for it.", never)
	case mode.test > mle.test+0.01 && mode.rmse > mle.rmse:
		w.notice("This prior pulls away from θ, so it hurts: on future flips the MAP loses %s and the MLE only %s.", lossText(mode.test), lossText(mle.test))
	case math.Abs(mle.test-mle.train) < 0.02 && mle.rmse > 0.05:
		w.notice("The MLE's two losses agree only by luck: at this N it is typically %s from θ. Press n for another sample.", locale.Digits(mle.rmse, 2))
	case math.Abs(mle.test-mle.train) < 0.02:
		w.notice("The gap has closed: the MLE loses %s on the flips seen and %s on future ones. The best possible is %s.", lossText(mle.train), lossText(mle.test), lossText(v.best))
	case mle.test > mle.train:
		w.notice("The MLE looks better on the flips it saw (%s) than it will do on future ones (%s). More flips close the gap.", lossText(mle.train), lossText(mle.test))
	default:
		w.notice("By chance these flips are harder to predict (%s) than future ones will be (%s). On average it is the other way round.", lossText(mle.train), lossText(mle.test))
	}
}
