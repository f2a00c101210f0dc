package recorded

import "strings"

// checkTitles asks about lines above the header that could be data. If the columns
// have their roles, it offers to count those that fit the table.
func (l *layout) checkTitles(hasRoles bool) *Question {
	var fitting Ranges
	if hasRoles {
		fitting = l.fittingTitles()
	}
	doubted := where(l.titles, func(title Row) bool { return fitting.Has(title.Line) || l.isLeftOver(title) })
	if len(doubted) == 0 {
		return nil
	}
	without := l.from(l.body[0].Line)
	q := &Question{Cause: LeftOver, Line: doubted[0].Line, Text: doubted[0].Text, Answers: []Plan{without}}
	if fitting != nil && l.knownHeadings(l.header) > 0 {
		q.Answers = []Plan{without.withLines(without.Lines.With(fitting)), without}
	}
	return q
}

// fittingTitles is the lines just above the header that read as data, as in a sheet sorted together with its header.
func (l *layout) fittingTitles() Ranges {
	if len(l.titles) == 0 || l.width == 1 {
		return nil
	}
	var fitting Ranges
	reader := l.reader(&Reading{})
	for i, title := range l.titles {
		linesBetween, titlesBetween := l.header.Line-title.Line-1, len(l.titles)-i-1
		if standsApart := linesBetween > titlesBetween; standsApart || title.comment {
			continue
		}
		e, fault := reader.read(&title)
		if fault == nil && !e.missing {
			fitting.add(title.Line)
		}
	}
	return fitting
}

// isLeftOver reports whether a line above the header could be data.
func (l *layout) isLeftOver(title Row) bool {
	switch {
	case title.comment, isKey(title):
		return false
	case l.separator == 0:
		return l.looksLikeData(&title) || isSlip(title.Text, l.columns[0].cells)
	}
	return l.looksLikeData(&title) && (len(title.Cells) > 1 || strings.ContainsFunc(title.Text, isDigit))
}
