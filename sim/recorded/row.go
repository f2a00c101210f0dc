package recorded

import (
	"cmp"
	"slices"
	"strings"
)

// entry is what one row holds.
type entry struct {
	values  [2]float64 // heads and tails, or x and y
	letters string     // the flips in order, if that is known
	missing bool
}

func (e entry) size() float64 { return e.values[0] + e.values[1] }

// read is a row's entry, or else why it has none.
func (r *reader) read(row *Row) (entry, *Question) {
	switch {
	case r.separator != 0 && r.isRagged(row):
		return entry{}, &Question{Cause: Ragged, Text: row.Text}
	case r.form == Pairs:
		return r.readNumbers(row, [2]Role{X, Y}, r.marks.number)
	case r.form == Counts:
		return r.readCounts(row)
	}
	e, fault := r.readTosses(row)
	if r.form == Tosses || fault != nil || e.missing {
		return e, fault
	}
	times, fault := r.readNumbers(row, [2]Role{Total, Total}, r.marks.count)
	times.values = [2]float64{times.values[0] * e.values[0], times.values[1] * e.values[1]}
	return times, fault
}

// isRagged reports whether a value may hold the separator, or a stray quote has swallowed other rows.
func (r *reader) isRagged(row *Row) bool {
	first, rest, isMultiline := strings.Cut(row.Text, "\n")
	separators := func(text string) int { return strings.Count(text, string(r.separator)) }
	switch {
	case isMultiline && (strings.Count(row.Text, `"`)%2 == 1 || min(separators(first), separators(rest)) >= r.width-1):
		return true
	case r.separator == ' ':
		return len(row.Cells) != r.width && len(row.Cells) > 1
	}
	// A workbook may have notes beside its table. In a text, only a comma is likely inside a word.
	couldBeShifted := r.name == "" && (r.separator == ',' || startsWithDigit(row.Cells[len(row.Cells)-1]))
	return len(row.Cells) > r.width && couldBeShifted
}

func (r *reader) readTosses(row *Row) (e entry, fault *Question) {
	for _, c := range r.chosen[Heads] {
		cell := row.cell(c.index)
		spelt, known := r.spelt[cell]
		if !known {
			spelt, fault = r.spellCell(cell, c)
		}
		if fault != nil {
			return e, fault
		}
		e.values = [2]float64{e.values[0] + spelt.values[0], e.values[1] + spelt.values[1]}
		e.letters += spelt.letters
	}
	e.missing = e.size() == 0
	return e, nil
}

// spellCell reads a cell of flips. Most are one of a few, which it remembers.
func (r *reader) spellCell(cell string, c *column) (entry, *Question) {
	const mostRemembered = 100
	letters, stray := r.labels.spell(r.bare(cell))
	if hasDecimalComma := r.separator != 0 && strings.Contains(cell, ",") && isNumber(cell); hasDecimalComma {
		stray = cell
	}
	if stray != "" {
		return entry{}, &Question{Cause: notA(NotFlip, cell), Column: c.label(), Text: asWritten(stray, cell)}
	}
	heads, tails := strings.Count(letters, "H"), strings.Count(letters, "T")
	e := entry{values: [2]float64{float64(heads), float64(tails)}, letters: letters}
	if len(r.spelt) < mostRemembered {
		r.spelt[cell] = e
	}
	return e, nil
}

// bare is a cell without what may lead the flips of a sequence.
func (l *layout) bare(cell string) string {
	switch {
	case l.hasNames:
		return withoutLead(cell)
	case l.separator == 0:
		return withoutIndex(cell)
	case isMissing(cell) && !l.labels.has(fold(cell)):
		return ""
	}
	return cell
}

// asWritten finds a folded word in the text that it came from.
func asWritten(word, text string) string {
	lower := strings.ToLower(text)
	if at := strings.Index(lower, word); at >= 0 && len(lower) == len(text) {
		return text[at : at+len(word)]
	}
	return word
}

// readNumbers reads the cells of two roles. A role that no column has gives 0.
func (r *reader) readNumbers(row *Row, roles [2]Role, parse func(string) (float64, Cause)) (e entry, fault *Question) {
	for i, role := range roles {
		for _, c := range r.chosen[role] {
			cell := row.cell(c.index)
			value, cause := parse(cell)
			if cause != "" && isPresent(cell) {
				return e, &Question{Cause: cause, Column: c.label(), Text: cell}
			}
			e.values[i], e.missing = value, e.missing || cause != ""
		}
	}
	return e, nil
}

func (r *reader) readCounts(row *Row) (entry, *Question) {
	e, fault := r.readNumbers(row, [2]Role{Heads, Tails}, r.count)
	total, totalFault := r.readNumbers(row, [2]Role{Total, Unused}, r.marks.count)
	outOf := total.size() + float64(r.plan.OutOf)
	hasTotal := r.plan.OutOf > 0 || r.has(Total) && !total.missing
	isEmpty := func(role Role) bool { return r.has(role) && row.cell(r.chosen[role][0].index) == "" }
	switch {
	case fault != nil || totalFault != nil:
		return e, cmp.Or(fault, totalFault)
	case r.isPaired() && isEmpty(Heads) != isEmpty(Tails) && e.size() > 0:
		e.missing = false
		if isTickRow := r.ticks && e.size() == 1; !isTickRow && e.size() != outOf {
			return e, &Question{Cause: EmptyCount, Text: row.Text}
		}
	case e.missing:
	case r.isPaired() && hasTotal && e.size() != outOf:
		return e, &Question{Cause: WrongTotal, Text: row.Text}
	case r.isPaired():
	case !hasTotal:
		return e, &Question{Cause: EmptyCount, Text: row.Text}
	case e.size() > outOf:
		c := slices.Concat(r.chosen[Heads], r.chosen[Tails])[0]
		return e, &Question{Cause: OverTotal, Column: c.label(), Text: row.cell(c.index)}
	case r.has(Heads):
		e.values[1] = outOf - e.size()
	default:
		e.values[0] = outOf - e.size()
	}
	return e, nil
}

// count also takes a tick for 1.
func (r *reader) count(cell string) (float64, Cause) {
	count, cause := r.marks.count(cell)
	switch {
	case cause == "":
	case r.ticks && isTick(cell):
		return 1, ""
	case r.ticks && fold(cell) == "false":
		return 0, ""
	}
	return count, cause
}
