package recorded

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// labels are the two sides as a file writes them.
type labels struct {
	lexicon
	head, tail string // set if the user named the heads
	own        bool   // they are not among the standard ones
	swap       bool   // the standard tails count as heads
}

// learnLabels finds the label that goes with --head-label in the sample.
func learnLabels(t *table, headLabel string) (labels, error) {
	head := fold(headLabel)
	if head == "" {
		return labels{lexicon: standard}, nil
	}
	beside, found := besideLabel(t.sample, head)
	tail := commonest(beside, func(string) int { return 0 })

	if i := standard.index(head); i >= 0 {
		known, opposite := standard[i], standard[i^1]
		if !found {
			_, found = besideLabel(t.sample, opposite.text)
		}
		if found && (tail == "" || standard.familyOf(tail) == known.family || known.family == wordFamily && isNumber(tail)) {
			return labels{lexicon: standard, head: head, tail: opposite.text, swap: !known.head}, nil
		}
	}
	if !found {
		return labels{}, labelNotFound.with(show(headLabel))
	}
	own := labels{lexicon: lexicon{{head, true, wordFamily}}, head: head, tail: tail, own: true}
	if tail != "" {
		own.lexicon = append(own.lexicon, label{tail, false, wordFamily})
	}
	slices.SortFunc(own.lexicon, func(a, b label) int { return len(b.text) - len(a.text) })
	return own, nil
}

// besideLabel returns the other values in the columns that hold head or, if
// there are none, in the rows that are made of head and one other value.
func besideLabel(rows []row, head string) (others []string, found bool) {
	inColumn, holds := map[int][]string{}, map[int]bool{}
	var inRows []string
	for _, r := range rows {
		var inRow []string
		here := false
		for column, cell := range r.cells {
			for _, part := range labelsIn(fold(cell), head) {
				if part == head {
					holds[column], here = true, true
				} else if part != "" && !isHeadingWord(part) {
					inColumn[column], inRow = append(inColumn[column], part), append(inRow, part)
				}
			}
		}
		if here && (len(rows) == 1 || len(r.cells) > 2) {
			inRows = append(inRows, inRow...)
		}
	}
	for _, column := range sortedKeys(holds) {
		if values := inColumn[column]; len(values) < 4 || len(distinct(values)) <= len(values)/2+1 {
			others = append(others, values...)
		}
	}
	if others == nil && (len(rows) == 1 || len(distinct(inRows)) == 1) {
		others = inRows
	}
	return others, len(holds) > 0
}

// labelsIn splits a cell that holds head among others, such as "UUDU".
func labelsIn(cell, head string) []string {
	if cell == head || isNumber(cell) && strings.ContainsAny(cell, "+-.") {
		return []string{cell}
	}
	parts := strings.FieldsFunc(cell, partsFlips)
	if letters := strings.Split(strings.Join(parts, ""), ""); utf8.RuneCountInString(head) == 1 {
		if slices.Contains(letters, head) && mostlyTwo(letters) || len(distinct(letters)) == 1 {
			return letters
		}
	}
	if slices.Contains(parts, head) && mostlyTwo(parts) {
		return parts
	}
	return []string{cell}
}

// mostlyTwo reports whether items have two values, allowing for rare slips.
func mostlyTwo(items []string) bool { return len(distinct(items)) <= 2+len(items)/12 }

// twoLabels looks for a column, or else a whole file, with just two values
// that are not numbers, so that the refusal can name them.
func twoLabels(t *table) []string {
	columns := map[int][]string{}
	var all []string
	for i, r := range t.sample {
		for column, cell := range r.cells {
			if cell != "" && !t.isHeading(i) && (len(r.cells) > 1 || len(t.sample[len(t.sample)-1].cells) == 1) {
				columns[column], all = append(columns[column], fold(cell)), append(all, fold(cell))
			}
		}
	}
	options := [][]string{all}
	for _, column := range slices.Backward(sortedKeys(columns)) {
		if !among(withoutUnit(t.sample[0].cell(column)), "name student group team 이름") {
			options = append(options, columns[column], columns[column][1:])
		}
	}
	if len(t.sample) > 0 {
		options = append(options, strings.Split(strings.Join(all, ""), ""))
	}
	for _, values := range options {
		if two := distinct(values); len(two) == 2 && (len(values) > 2 || t.isHeading(0)) && (!isValue(two[0]) || !isValue(two[1])) && !isHeadingWord(values[0]) && !slices.ContainsFunc(two, isNumber) {
			return two
		}
	}
	return nil
}

func distinct(items []string) []string { return slices.Compact(slices.Sorted(slices.Values(items))) }

func sortedKeys[V any](m map[int]V) []int { return slices.Sorted(maps.Keys(m)) }
