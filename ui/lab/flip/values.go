package flip

import (
	"slices"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

func (r result) Values() []lab.Value {
	values := append(r.Estimates.Values(),
		lab.Number("log_likelihood", r.peakLogL, lab.Digits),
		lab.Number("posterior_mean", r.Posterior.Mean(), r.Format),
		lab.Number("interval_low", r.low, r.Format),
		lab.Number("interval_high", r.high, r.Format))
	values = append(values, r.hoeffding.Values()...)
	values = append(values, lab.Optional("half_width", r.halfWidth, lab.Digits))
	for _, p := range r.predictions() {
		values = append(values, lab.List(p.key, p.chances))
	}
	values = append(values, r.classValues()...)
	if r.truth == nil {
		values = append(values, lab.Undefined("theta"))
	} else {
		values = append(values, lab.Number("theta", r.truth.theta, locale.Exact))
	}
	if r.guess == nil {
		return values
	}
	return append(values,
		lab.Number("guess", r.guess.theta, locale.Exact),
		lab.FromLog("guess_likelihood", r.guess.logL),
		lab.FromLog("guess_count_chance", r.guess.logCount),
		lab.Number("guess_log_likelihood", r.guess.logL, lab.Digits),
		lab.Number("guess_slope", r.guess.slope, lab.Digits))
}

func (r result) notes(lang locale.Lang) []lab.Note {
	notes := r.Notes(lang, []string{"half_width", "next_mle"}, []string{"next_map"})
	notes = slices.Concat(notes, r.hoeffding.Notes(lang), r.classNotes(lang))
	switch {
	case r.real:
		notes = append(notes, lab.Explain(lang.T("Real flips have no θ*."), "theta"))
	case r.truth == nil:
		notes = append(notes, lab.Explain(lang.T("θ* is hidden; --reveal shows it."), "theta"))
	}
	if length := r.sample.Record.Len(); r.n() < length {
		part := lang.T("Only the first %s of %s flips are shown.", locale.Count(r.n()), locale.Count(length))
		notes = append(notes, lab.PlainNote(part))
	}
	if r.guess == nil {
		return notes
	}
	switch {
	case !lab.Finite(r.guess.logL):
		why := lang.T("The guess rules out a flip that was seen, so its log-likelihood and slope are infinite.")
		notes = append(notes, lab.Explain(why, "guess_log_likelihood", "guess_slope"))
	case !lab.Finite(r.guess.slope):
		why := lang.T("The slope at the guess is too steep for a floating-point number.")
		notes = append(notes, lab.Explain(why, "guess_slope"))
	}
	return notes
}
