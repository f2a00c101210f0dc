package line

import (
	"thumbtack/estimator"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/scatter"
	"thumbtack/ui/locale"
)

func (r *result) Values() []lab.Value {
	pair := func(key string, w estimator.Line) lab.Value { return lab.List(key, []float64{w.W0, w.W1}) }
	n, yours := lab.Count("n", r.N), pair("weights_guess", r.yoursAsGiven())
	if r.N == 0 {
		return []lab.Value{
			n, lab.Undefined("weights_mle"), lab.Undefined("weights_map"), yours, lab.Undefined("loss_guess"),
			lab.Undefined("least_loss"), lab.Undefined("rate_limit"),
		}
	}
	return []lab.Value{
		n, pair("weights_mle", r.fitAsGiven(0)), pair("weights_map", r.fitAsGiven(r.lambda)), yours,
		lab.Number("loss_guess", r.yourLoss(), lab.Digits),
		lab.Number("least_loss", r.loss.At(r.mapFit), lab.Digits),
		lab.Number("rate_limit", r.loss.RateLimit(), lab.Digits),
	}
}

func (r *result) notes(lang locale.Lang) []lab.Note {
	if r.N == 0 {
		keys := []string{"weights_mle", "weights_map", "loss_guess", "least_loss", "rate_limit"}
		return []lab.Note{lab.Explain(lang.T(scatter.NoPoints), keys...)}
	}
	var notes []lab.Note
	if !r.regression.Unique(1) {
		notes = append(notes, lab.PlainNote(lang.T(notUnique)))
	}
	if r.diverges() {
		notes = append(notes, lab.PlainNote(r.divergenceNotice(lang)))
	}
	for _, value := range r.Values() {
		if value.Null() {
			notes = append(notes, lab.Explain(lang.T("%s is past what floating point can hold.", value.Key), value.Key))
		}
	}
	return notes
}
