package reading

import (
	"cmp"
	"strconv"

	"thumbtack/sim/recorded"
	"thumbtack/ui/locale"
)

// reasons says why lines were left out.
var reasons = [recorded.Reasons]locale.Text{
	recorded.Missing:   "no value",
	recorded.Summaries: "total or mean",
	recorded.Words:     "title or remark",
	recorded.NotChosen: "left out",
}

// Reason says why a line was left out, if it was.
func Reason(r *recorded.Reading, line int) (locale.Text, bool) {
	for reason, skipped := range r.Skipped {
		if skipped.Has(line) {
			return reasons[reason], true
		}
	}
	return "", false
}

// Summary says how a file was read, and what was left out.
func Summary(r *recorded.Reading) locale.Message {
	said := found(r)
	add := func(t locale.Text, args ...any) { said = locale.Say("%s; %s", said, locale.Say(t, args...)) }
	for reason, skipped := range r.Skipped {
		if skipped != nil {
			add("skipped %s (%s)", lines(skipped), reasons[reason])
		}
	}
	if names := columns(r, recorded.Name); names != "" {
		add("names in %s", names)
	}
	if r.MissingFlips > 0 {
		add("missing flips left out: %s", locale.Count(r.MissingFlips))
	}
	if r.Plan.Rows == recorded.Running {
		add("rows are running totals")
	}
	if hasLabels := r.Form == recorded.Tosses || r.Form == recorded.Tally; hasLabels && r.Labels[0] != "h" {
		add("%s is heads", locale.Quote(r.Labels[0]))
	}
	if len(r.File.Sheets()) > 1 {
		add("only sheet %s", locale.Quote(r.Sheet))
	}
	return said
}

// found is how much was read, and from where.
func found(r *recorded.Reading) locale.Message {
	flips, rows := counted(r.Flips.Len(), "1 flip", "%s flips"), counted(r.Rows, "1 row", "%s rows")
	heads, tails := columns(r, recorded.Heads), columns(r, recorded.Tails)
	switch {
	case r.Form == recorded.Pairs:
		points := counted(r.Rows, "1 point", "%s points")
		x, y := columns(r, recorded.X), columns(r, recorded.Y)
		return locale.Say("%s, x from column %s and y from column %s", points, x, y)
	case r.IsSequence:
		return locale.Say("%s in order", flips)
	case r.Form == recorded.Tosses:
		return locale.Say("%s from column %s", flips, heads)
	case r.Form == recorded.Tally:
		return locale.Say("%s, tallied in column %s", flips, columns(r, recorded.Total))
	case heads != "" && tails != "":
		return locale.Say("%s from %s, heads in %s and tails in %s", flips, rows, heads, tails)
	}
	outOf := cmp.Or(columns(r, recorded.Total), locale.Count(r.Plan.OutOf))
	if heads == "" {
		return locale.Say("%s from %s, tails in %s out of %s", flips, rows, tails, outOf)
	}
	return locale.Say("%s from %s, heads in %s out of %s", flips, rows, heads, outOf)
}

func counted(n int64, one, many locale.Text) locale.Message {
	if n == 1 {
		return locale.Say(one)
	}
	return locale.Say(many, locale.Count(n))
}

// columns lists those that have a role, by heading or else by number. It is empty if none has.
func columns(r *recorded.Reading, role recorded.Role) string {
	var names []string
	for i, has := range r.Roles {
		if has == role {
			names = append(names, cmp.Or(r.Headings[i], strconv.Itoa(i+1)))
		}
	}
	if names == nil {
		return ""
	}
	return list(names)
}

// lines names a few lines, and counts more.
func lines(set recorded.Ranges) locale.Message {
	const mostSpans = 3
	switch {
	case set.Count() == 1:
		return locale.Say("line %s", set.String())
	case len(set) > mostSpans:
		return locale.Say("%s lines: %s", locale.Count(set.Count()), set[:mostSpans].String()+",…")
	}
	return locale.Say("%s lines: %s", locale.Count(set.Count()), set.String())
}
