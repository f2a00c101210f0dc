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
		return r.readPair(row, X, Y, r.marks.number)
	case r.form == Counts:
		return r.readCounts(row)
	}
	e, fault := r.readTosses(row)
	if r.form == Tosses || fault != nil || e.missing {
		return e, fault
	}
	times, isMissing, fault := r.readNumber(row, Total, r.marks.count)
	return entry{values: [2]float64{times * e.values[0], times * e.values[1]}, missing: isMissing}, fault
}

// isRagged reports whether a value may hold the separator, or two ditto marks enclose other rows.
func (r *reader) isRagged(row *Row) bool {
	first, rest, isMultiline := strings.Cut(row.Text, "\n")
	separators := func(text string) int { return strings.Count(text, string(r.separator)) }
	switch {
	case isMultiline && min(separators(first), separators(rest)) >= r.width-1:
		return true
	case r.separator == ' ':
		return len(row.Cells) != r.width && len(row.Cells) > 1
	}
	if len(row.Cells) <= r.width || r.isOfWorkbook() { // a workbook may have notes beside its table
		return false
	}
	last := row.Cells[len(row.Cells)-1]
	return r.separator == ',' || isAmount(last) || isNumber(last) // only a comma is likely inside a word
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

// parser reads a cell as a number. The cause is empty if it can.
type parser func(cell string) (float64, Cause)

// readNumber reads the cell of a role. A role that no column has gives 0.
func (r *reader) readNumber(row *Row, role Role, parse parser) (value float64, isMissing bool, fault *Question) {
	if len(r.chosen[role]) == 0 {
		return 0, false, nil
	}
	c := r.chosen[role][0]
	cell := row.cell(c.index)
	value, cause := parse(cell)
	if cause != "" && isPresent(cell) {
		return 0, false, &Question{Cause: cause, Column: c.label(), Text: cell}
	}
	return value, cause != "", nil
}

func (r *reader) readPair(row *Row, firstRole, secondRole Role, parse parser) (entry, *Question) {
	first, firstIsMissing, firstFault := r.readNumber(row, firstRole, parse)
	second, secondIsMissing, secondFault := r.readNumber(row, secondRole, parse)
	e := entry{values: [2]float64{first, second}, missing: firstIsMissing || secondIsMissing}
	return e, cmp.Or(firstFault, secondFault)
}

func (r *reader) readCounts(row *Row) (entry, *Question) {
	e, fault := r.readPair(row, Heads, Tails, r.count)
	total, totalIsMissing, totalFault := r.readNumber(row, Total, r.marks.count)
	outOf := total + float64(r.plan.OutOf)
	hasTotal := r.plan.OutOf > 0 || r.has(Total) && !totalIsMissing
	switch {
	case fault != nil || totalFault != nil:
		return e, cmp.Or(fault, totalFault)
	case r.isPaired():
		return r.checkBothSides(row, e, outOf, hasTotal)
	case e.missing:
		return e, nil
	case !hasTotal:
		return e, &Question{Cause: EmptyCount, Text: row.Text}
	}
	return r.fillOtherSide(row, e, outOf)
}

// checkBothSides holds heads and tails to their total. One may be empty if the other is a tick, or is all the flips.
func (r *reader) checkBothSides(row *Row, e entry, outOf float64, hasTotal bool) (entry, *Question) {
	isEmpty := func(role Role) bool { return row.cell(r.chosen[role][0].index) == "" }
	hasOneSide := isEmpty(Heads) != isEmpty(Tails) && e.size() > 0
	isTickRow := r.ticks && e.size() == 1
	switch {
	case hasOneSide && (isTickRow || e.size() == outOf):
		e.missing = false
	case hasOneSide:
		return e, &Question{Cause: EmptyCount, Text: row.Text}
	case !e.missing && hasTotal && e.size() != outOf:
		return e, &Question{Cause: WrongTotal, Text: row.Text}
	}
	return e, nil
}

// fillOtherSide works out the side that the table does not count.
func (r *reader) fillOtherSide(row *Row, e entry, outOf float64) (entry, *Question) {
	switch {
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
