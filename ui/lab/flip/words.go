package flip

import (
	"math"
	"strings"

	"thumbtack/estimator"
	"thumbtack/ui/chart"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/tack"
	"thumbtack/ui/locale"
)

func (r result) Words(lang locale.Lang) lab.Words {
	w := r.source.Words(lang)
	w.Badge = r.badge(lang)
	w.Tack = r.Tack()
	w.Status[0] = r.Tally(lang)
	w.Status[1] = append(r.Formulas(lang), r.intervalPhrase(lang))
	w.Notice = r.notice(lang)
	w.Notes = append(w.Notes, r.notes(lang)...)
	return w
}

func (r result) badge(lang locale.Lang) []chart.Phrase {
	switch {
	case r.truth != nil:
		return []chart.Phrase{lab.SeedBadge(lang, r.seed), chart.Truth.Mark("θ* = " + locale.Exact(r.truth.theta))}
	case !r.real:
		return []chart.Phrase{lab.SeedBadge(lang, r.seed), chart.Truth.Say(lang.T("θ* hidden"))}
	}
	full := lang.T("real flips, θ unknown")
	if length := r.sample.Record.Len(); r.n() < length {
		full = lang.T("%s of %s real flips", locale.Count(r.n()), locale.Count(length))
	}
	return []chart.Phrase{chart.Faint.Say(full, lang.T("real flips"), "")}
}

// level is the interval's level, such as 95%.
func (r result) level() string { return locale.Level(r.interval.Delta) }

func (r result) intervalPhrase(lang locale.Lang) chart.Phrase {
	level := r.level()
	if r.interval.Method == estimator.Hoeffding && r.halfWidth != nil {
		name, reach := "θ*", lab.Digits(*r.halfWidth)
		if r.real {
			name = "θ"
		}
		return chart.Plain.Say(lang.T("%s: %s within ±%s", level, name, reach), level+": ±"+reach, "")
	}
	low, high := r.Format(r.low), r.Format(r.high)
	named := lang.T("%s %s: %s to %s", level, tack.MethodNames[r.interval.Method], low, high)
	return chart.Plain.Say(named, lang.T("%s: %s to %s", level, low, high), "")
}

func (r result) notice(lang locale.Lang) string {
	switch {
	case r.truth != nil:
		return r.revealedNotice(lang)
	case r.n() == 0:
		return r.emptyNotice(lang)
	case r.Counts.Tails == 0:
		return lang.T("Only heads so far: the MLE says that tails can never happen.")
	case r.Counts.Heads == 0:
		return lang.T("Only tails so far: the MLE says that heads can never happen.")
	}
	// With both a head and a tail, both estimates exist.
	apart, h := distance(*r.MLE, *r.MAP), r.hoeffding
	n, epsilon := locale.Count(r.n()), locale.Exact(h.Epsilon)
	switch {
	case math.Abs(*r.MLE-*r.MAP) > 0.1:
		return lang.T("The prior pulls the MAP %s away from the MLE. More flips will outweigh it.", apart)
	case h.Vacuous():
		return lang.T("%s flips are too few for ±%s: a bound above 1 promises nothing yet.", n, epsilon)
	case r.n() < h.Needed:
		return lang.T("Of experiments fixed at %s flips, at most %s miss θ by %s or more. %s flips bring that down to δ.",
			n, locale.Percent(math.Exp(h.Log)), epsilon, locale.Count(h.Needed))
	}
	return lang.T("Enough flips for ±%s. The MAP and the MLE differ by %s. Each further digit of θ costs 100 times the flips.",
		epsilon, apart)
}

func (r result) emptyNotice(lang locale.Lang) string {
	switch {
	case r.sample.Record.Len() > 0:
		return lang.T("No flips yet. Space steps through the record.")
	case r.real:
		return lang.T("No flips yet. Record real ones with h and t, or paste them.")
	}
	return lang.T("No flips yet. Press space to flip the tack, guess its θ*, then r to reveal it. New here? Shift+tab opens eight short lessons.")
}

// revealedNotice compares the guess and the estimates with θ*.
func (r result) revealedNotice(lang locale.Lang) string {
	var misses []string
	compare := func(name locale.Text, estimate float64) {
		misses = append(misses, lang.T(name)+" "+distance(estimate, r.truth.theta))
	}
	if r.guess != nil {
		compare("guess", r.guess.theta)
	}
	if r.MLE != nil {
		compare("MLE", *r.MLE)
	}
	if r.MAP != nil {
		compare("MAP", *r.MAP)
	}
	theta, offBy := locale.Exact(r.truth.theta), strings.Join(misses, ", ")
	switch {
	case len(misses) == 0:
		return lang.T("θ* = %s. There is no estimate to compare it with yet.", theta)
	case r.truth.covered:
		return lang.T("θ* = %s. Off by: %s. The %s interval holds it.", theta, offBy, r.level())
	}
	return lang.T("θ* = %s. Off by: %s. The %s interval misses θ* this time.", theta, offBy, r.level())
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
