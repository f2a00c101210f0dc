package overfit

import (
	"strings"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

func (r result) Values() []lab.Value {
	values := r.Estimates.Values()
	for _, v := range r.rivals(lab.Telling{}) {
		values = append(values,
			lab.Optional(v.key("train_loss"), v.train, lossText),
			lab.Optional(v.key("test_loss"), v.test, lossText),
			lab.Optional(v.key("rmse"), v.rmse, lab.Digits))
	}
	return append(values,
		lab.Number("best_loss", r.bestLoss, lossText),
		lab.Optional("extreme", r.extreme, locale.Percent))
}

// key is the JSON key of one of the rival's scores, such as rmse_mle.
func (v rival) key(score string) string { return score + "_" + strings.ToLower(v.name) }

func (r result) notes(lang locale.Lang) []lab.Note {
	notes := r.Notes(lang,
		[]string{"train_loss_mle", "test_loss_mle", "rmse_mle", "train_loss_map", "extreme"},
		[]string{"test_loss_map", "rmse_map"})
	for _, v := range r.rivals(lab.Telling{}) {
		if v.surprised() {
			why := lang.T("The test loss of the %s is infinite: it rules out a flip that can happen.", v.name)
			notes = append(notes, lab.Explain(why, v.key("test_loss")))
		}
	}
	return notes
}
