package curve

import (
	"strings"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// fitKeys is the keys that are null without points.
var fitKeys = []string{
	"weights_mle", "train_rmse_mle", "test_rmse_mle", "weights_map", "train_rmse_map", "test_rmse_map", "verdict",
}

func (r *result) Values() []lab.Value {
	values := []lab.Value{lab.Count("n", r.n), lab.Count("degree", r.degree)}
	if r.n == 0 {
		for _, key := range fitKeys {
			values = append(values, lab.Undefined(key))
		}
		return values
	}
	for _, f := range []fit{r.mle, r.mapFit} {
		values = append(values,
			lab.Value{Key: f.key("weights"), Data: f.weights},
			lab.Number(f.key("largest_weight"), f.largestWeight(), lab.Digits),
			lab.Number(f.key("train_rmse"), f.train, lab.Digits),
			lab.Optional(f.key("test_rmse"), f.test, lab.Digits))
	}
	verdict := lab.Value{Key: "verdict", Data: string(r.verdict), Text: string(r.verdict)}
	return append(values, verdict, lab.Count("best_degree", int64(r.bestDegree)))
}

// key is the JSON key of one of the fit's numbers, such as weights_mle.
func (f fit) key(number string) string { return number + "_" + strings.ToLower(f.name) }

func (r *result) notes(lang locale.Lang) []lab.Note {
	var notes []lab.Note
	if r.real() {
		notes = append(notes, lab.PlainNote(lang.T("For real points the test error is the leave-one-out error.")))
	}
	if r.n == 0 {
		return append(notes, lab.Explain(lang.T(noPoints), fitKeys...))
	}
	notes = append(notes, r.mle.notes(lang)...)
	notes = append(notes, r.mapFit.notes(lang)...)
	if !r.unique {
		many := lang.T("The MLE is not unique, as there are more weights than distinct x; this is the one with the smallest weights.")
		notes = append(notes, lab.PlainNote(many))
	}
	return notes
}

func (f fit) notes(lang locale.Lang) []lab.Note {
	var notes []lab.Note
	if !lab.Finite(f.weights...) {
		why := lang.T("In this unit of x, the weights of the %s are too large to write.", f.name)
		notes = append(notes, lab.Explain(why, f.key("weights"), f.key("largest_weight")))
	}
	switch {
	case f.overflows():
		why := lang.T("The errors of the %s are past what floating point can hold, since the x values are so extreme.", f.name)
		notes = append(notes, lab.Explain(why, f.key("train_rmse"), f.key("test_rmse")))
	case f.test == nil:
		why := lang.T("The %s has no leave-one-out error: without one of the points, the fit is not unique.", f.name)
		notes = append(notes, lab.Explain(why, f.key("test_rmse")))
	}
	return notes
}
