package curve

import (
	"slices"
	"strings"

	"thumbtack/ui/lab"
	"thumbtack/ui/lab/scatter"
	"thumbtack/ui/locale"
)

// judgedKeys is the keys whose values come from the truth, where there is one.
var judgedKeys = []string{
	"test_rmse_mle", "test_rmse_map", "verdict", "verdict_map", "best_degree",
	"bias2_mle", "variance_mle", "bias2_map", "variance_map",
}

// fitKeys is the keys that are null without points.
var fitKeys = append([]string{
	"weights_mle", "largest_weight_mle", "train_rmse_mle", "weights_map", "largest_weight_map", "train_rmse_map",
	"cv_degree", "cv_lambda",
}, judgedKeys...)

// Values goes by the truth even while that is hidden.
func (r *result) Values() []lab.Value {
	if !r.Hiding() {
		return r.shownValues()
	}
	revealed := r.state
	revealed.hide = false
	values := revealed.compute().shownValues()
	for i, value := range values {
		values[i].Secret = slices.Contains(judgedKeys, value.Key)
	}
	return values
}

func (r *result) shownValues() []lab.Value {
	values := []lab.Value{lab.Count("n", r.N), lab.Count("degree", r.degree)}
	if r.N == 0 {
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
	values = append(values, r.judgementValues()...)
	return slices.Concat(values, r.mle.breakdownValues(r.degree), r.mapFit.breakdownValues(r.degree))
}

func (r *result) judgementValues() []lab.Value {
	verdict := func(key string, f fit) lab.Value {
		return lab.Value{Key: key, Data: string(f.verdict), Text: string(f.verdict)}
	}
	values := []lab.Value{
		verdict("verdict", r.mle), verdict("verdict_map", r.mapFit), lab.Count("best_degree", int64(r.bestDegree)),
	}
	c := r.choice()
	if c.degree == nil {
		return append(values, lab.Undefined("cv_degree"), lab.Undefined("cv_lambda"))
	}
	lambda, _ := pick(c.leftOut)
	return append(values, lab.Count("cv_degree", int64(*c.degree)), lab.Number("cv_lambda", lambda, lab.Digits))
}

func (f fit) breakdownValues(degree int64) []lab.Value {
	if f.breakdowns == nil {
		return []lab.Value{lab.Undefined(f.key("bias2")), lab.Undefined(f.key("variance"))}
	}
	b := f.breakdowns()[degree]
	return []lab.Value{
		lab.Number(f.key("bias2"), b.Bias2, lab.Digits), lab.Number(f.key("variance"), b.Variance, lab.Digits),
	}
}

// key is the JSON key of one of the fit's numbers, such as weights_mle.
func (f fit) key(number string) string { return number + "_" + strings.ToLower(f.name) }

func (r *result) notes(lang locale.Lang) []lab.Note {
	var notes []lab.Note
	if r.Real() {
		notes = append(notes, lab.PlainNote(lang.T("For real points the test error is the leave-one-out error.")))
	}
	if r.N == 0 {
		return append(notes, lab.Explain(lang.T(scatter.NoPoints), fitKeys...))
	}
	if r.Real() {
		notes = slices.Concat(notes, r.mle.notes(lang), r.mapFit.notes(lang))
		why := lang.T(biasNeedsTruth)
		notes = append(notes, lab.Explain(why, "bias2_mle", "variance_mle", "bias2_map", "variance_map"))
	}
	if r.N == 1 {
		notes = append(notes, lab.Explain(lang.T(noneToLeaveOut), "cv_degree", "cv_lambda"))
	}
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
