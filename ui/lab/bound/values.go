package bound

import (
	"math"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

func (r result) Values() []lab.Value {
	misses, exact := lab.Undefined("misses"), lab.Undefined("exact")
	if r.misses != nil {
		misses = lab.Count("misses", *r.misses)
	}
	if r.logExact != nil {
		exact = lab.Value{Key: "exact", Data: math.Exp(*r.logExact), Text: chance(*r.logExact)}
	}
	values := []lab.Value{lab.Count("n", r.experiment.N), lab.Count("repeats", r.repeats.Count)}
	values = append(values, r.hoeffding.Values()...)
	return append(values, misses, exact,
		lab.Optional("log_exact", r.logExact, lab.Digits),
		lab.Optional("observed", r.observed, locale.Percent),
		lab.Number("coverage_exact", r.coverage, locale.Percent),
		lab.Optional("coverage_observed", r.observedCoverage, locale.Percent),
		r.peekingValue())
}

func (r result) notes(lang locale.Lang) []lab.Note {
	notes := r.hoeffding.Notes(lang)
	if r.experiment.N == 0 {
		notes = append(notes, lab.Explain(lang.T(noFlips), "misses", "exact", "log_exact", "observed"))
	}
	if r.repeats.Count == 0 {
		why := lang.T("No repeats yet, so nothing has been observed.")
		notes = append(notes, lab.Explain(why, "observed", "coverage_observed"))
	}
	if !r.canPeek() {
		notes = append(notes, lab.Explain(lang.Error(peekingLimits), "peeking_miss"))
	}
	if r.cannotMiss() {
		why := lang.T("No outcome is ε or more from θ*, so the chance of a miss is truly 0 and has no log.")
		notes = append(notes, lab.Explain(why, "log_exact"))
	}
	return notes
}
