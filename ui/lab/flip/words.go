package flip

import (
	"math"
	"slices"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/lab/tack"
	"thumbtack/ui/locale"
)

func (r result) Words(t lab.Telling) lab.Words {
	w := r.source.Words(t.Lang)
	w.Badge, w.Seeded = r.badge(t.Lang), !r.real
	w.Tack, w.Brief = r.Tack(), r.Formulas(t)
	w.Status = [2][]chart.Phrase{r.Tally(t.Lang), r.estimates(t)}
	w.Notices = slices.Concat([]lab.Notice{r.penaltyNotice(t), r.predictNotice(t)}, r.classNotices(t), r.notices(t))
	w.Notes = append(w.Notes, r.notes(t.Lang)...)
	return w
}

func (r result) badge(lang locale.Lang) []chart.Phrase {
	switch {
	case r.truth != nil:
		return []chart.Phrase{chart.Truth.Mark("θ* = " + locale.Exact(r.truth.theta))}
	case !r.real:
		return []chart.Phrase{chart.Truth.Say(lang.T("θ* hidden"))}
	}
	full := lang.T("real flips, θ unknown")
	if length := r.sample.Record.Len(); r.n() < length {
		full = lang.T("%s of %s real flips", locale.Count(r.n()), locale.Count(length))
	}
	return []chart.Phrase{chart.Faint.Say(full, lang.T("real flips"), "")}
}

// level is the interval's level, such as 95%.
func (r result) level() string { return locale.Level(r.interval.Delta) }

// estimates is the MLE and the MAP. The interval stands by the one that it belongs to.
func (r result) estimates(t lab.Telling) []chart.Phrase {
	phrases := r.Formulas(t)
	if !t.Has(idea.Interval) || r.n() == 0 {
		return phrases
	}
	role, owner, at := chart.MLE, idea.MLE, 0
	if r.interval.Method == estimator.Credible {
		role, owner, at = chart.MAP, idea.MAP, len(phrases)-1
	}
	long, middling, short := r.intervalForms(t)
	if !t.Has(owner) {
		return append(phrases, role.Say(long, middling, short))
	}
	withSum, bare := phrases[at].Forms[0], phrases[at].Forms[1]
	phrases[at] = role.Say(withSum+"  "+long, withSum+"  "+middling, bare+"  "+middling, bare+"  "+short, bare)
	return phrases
}

// intervalForms is the interval with its name and its method, in three lengths.
func (r result) intervalForms(t lab.Telling) (long, middling, short string) {
	name := tack.IntervalName(t.Lang, r.interval)
	low, high := r.Format(r.low), r.Format(r.high)
	ends := low + "–" + high
	if r.interval.Method == estimator.Hoeffding && t.Has(idea.MLE) {
		ends = "±" + lab.Digits(*r.halfWidth)
	}
	long, middling = t.T("%s %s to %s", name, low, high), name+" "+ends
	if r.interval.Method == estimator.Credible { // its name says what the method is
		return long, middling, t.T("%s credible", r.level()) + " " + ends
	}
	method := " (" + t.T(tack.MethodNames[r.interval.Method]) + ")"
	return long + method, middling + method, r.level() + " CI " + ends + method
}

// distance is how far apart two estimates are, as far as their digits can tell.
func distance(a, b float64) string {
	apart := math.Abs(a - b)
	if apart > 0 && apart < 1e-14*max(a, b) {
		return "<1e−14"
	}
	return locale.Digits(apart, 2)
}

// onScale writes a log-likelihood as the chosen scale has it: ln L, L or −ln L.
func (r result) onScale(logL float64) string {
	switch r.scale {
	case rawScale:
		return locale.FromLog(logL)
	case negativeScale:
		logL = -logL
	}
	if math.Abs(logL) >= 1e5 {
		return locale.Digits(logL, 4)
	}
	return locale.Fixed(logL, 2)
}

// guessPhrase is the likelihood at the guess and its slope there, on the chosen scale.
func (r result) guessPhrase(lang locale.Lang) chart.Phrase {
	var name, slope string
	switch r.scale {
	case logScale:
		name, slope = "ln L", lab.Digits(r.guess.slope)
	case rawScale:
		name, slope = "L", r.rawSlope()
	case negativeScale:
		name, slope = "−ln L", lab.Digits(-r.guess.slope)
	}
	theta := locale.Exact(r.guess.theta)
	slope = lang.T("slope %s", slope)
	readout := name + " = " + r.onScale(r.guess.logL) + "  " + slope
	return chart.Guess.Mark(lang.T("guess %s", theta)+": "+readout, theta+": "+readout, readout, slope)
}

// rawSlope is dL/dθ at the guess, which is L times the slope of ln L.
func (r result) rawSlope() string {
	g, c := r.guess, r.Counts
	logSize := g.logL + math.Log(math.Abs(g.slope))
	if !lab.Finite(g.logL) {
		// L is 0 at this end. It leaves with slope ±1 if one flip rules the end
		// out, and flat if several do.
		ruledOutOnce := g.slope > 0 && c.Heads == 1 || g.slope < 0 && c.Tails == 1
		if !ruledOutOnce {
			return "0"
		}
		logSize = 0
	}
	if g.slope < 0 && lab.Finite(logSize) {
		return "−" + locale.FromLog(logSize)
	}
	return locale.FromLog(logSize)
}
