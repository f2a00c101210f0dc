package flip

import (
	"cmp"
	"strconv"

	"thumbtack/estimator"
	"thumbtack/ui/lab"
	"thumbtack/ui/lab/idea"
	"thumbtack/ui/locale"
)

// class is the flips shown, by the student or the team that made them.
type class struct {
	names            []string // as the user wrote them; "" if a row has none
	counts           []estimator.Counts
	mleRMSE, mapRMSE *float64 // nil unless two have flips
}

func (r result) sortIntoClass() class {
	var c class
	for _, group := range r.sample.Record.Groups(r.n()) {
		c.names = append(c.names, group.Name)
		c.counts = append(c.counts, estimator.Counts{Heads: group.Heads, Tails: group.Tails})
	}
	c.mleRMSE = lab.If(estimator.GroupError(c.counts, estimator.Flat))
	c.mapRMSE = lab.If(estimator.GroupError(c.counts, r.Prior))
	return c
}

// hasClass is quick to answer, where sorting a long record is not.
func (r result) hasClass() bool { return r.sample.Record.HasGroups() && r.n() > 0 }

const noClass locale.Text = "There are no groups: they need a table with several rows of counts, or a column of names (--by)."

var classKeys = []string{"group_names", "group_heads", "group_flips", "group_rmse_mle", "group_rmse_map"}

func (r result) classValues() []lab.Value {
	var values []lab.Value
	if !r.hasClass() {
		for _, key := range classKeys {
			values = append(values, lab.Undefined(key))
		}
		return values
	}
	c := r.class()
	var names []string
	var heads, flips []int64
	for i, counts := range c.counts {
		names = append(names, cmp.Or(c.names[i], strconv.Itoa(i+1)))
		heads, flips = append(heads, counts.Heads), append(flips, counts.N())
	}
	return []lab.Value{
		{Key: "group_names", Data: names}, {Key: "group_heads", Data: heads}, {Key: "group_flips", Data: flips},
		lab.Optional("group_rmse_mle", c.mleRMSE, lab.Digits), lab.Optional("group_rmse_map", c.mapRMSE, lab.Digits),
	}
}

func (r result) classNotes(lang locale.Lang) []lab.Note {
	switch {
	case !r.hasClass():
		return []lab.Note{lab.Explain(lang.T(noClass), classKeys...)}
	case !r.sample.Record.HasTwoGroups(r.n()):
		why := lang.T("Only one group has flips, so there are no others to score it against.")
		return []lab.Note{lab.Explain(why, "group_rmse_mle", "group_rmse_map")}
	}
	return nil
}

// classNotices has the class pane's sentence, and one that leads to it.
func (r result) classNotices(t lab.Telling) []lab.Notice {
	if !r.hasClass() {
		return []lab.Notice{{Pane: "class", Text: t.T("Paste your class's table here, or press d to type it. Then v can choose a column of names.")}}
	}
	said := t.T("A student's MLE fits their own few flips best, and can overfit them.")
	if t.Has(idea.MAP) {
		said += " " + t.T("Its error on everyone else's flips, beside the MAP's, shows whether the prior helps.")
	}
	notices := []lab.Notice{{Pane: "class", Text: said}}
	if r.guess == nil && t.Without == 0 {
		pointer := t.T("These are everyone's flips together. The class pane shows each student.")
		notices = append(notices, lab.Notice{Pane: "likelihood", Text: pointer})
	}
	return notices
}
