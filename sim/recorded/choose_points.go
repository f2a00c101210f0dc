package recorded

import "slices"

// choosePoints settles which columns are x and y.
func (l *layout) choosePoints() *Question {
	l.form = Pairs
	if q := l.assignAsked(X, Y); q != nil {
		return q
	}
	isAsked := l.has(X) || l.has(Y)
	firsts := mapped(columnOf(l.body, 0), withoutUnit)
	namesRows := slices.Contains(firsts, "x") && slices.Contains(firsts, "y")
	isTwoLongRows := l.header.Line == 0 && len(l.body) == 2 && len(where(l.columns, (*column).isNumbers)) > 2
	if !isAsked && (namesRows || isTwoLongRows) {
		return &Question{Cause: Across}
	}
	for role, axis := range map[Role]string{X: "x", Y: "y"} {
		named := where(l.with(Unused), func(c *column) bool { return withoutUnit(c.heading) == axis })
		if len(named) == 1 && !l.has(role) {
			l.assign(role, named...)
		}
	}
	missing := where([]Role{X, Y}, func(role Role) bool { return !l.has(role) })
	if len(missing) == 0 {
		return nil
	}
	spare := l.spareNumbers(len(missing))
	if len(spare) < len(missing) {
		return &Question{Cause: NoData}
	}
	for i, role := range missing {
		l.assign(role, spare[i])
	}
	return l.checkAxes(isAsked, len(spare) == len(missing))
}

// spareNumbers is the columns that could be an axis, of which some are wanted.
func (l *layout) spareNumbers(wanted int) []*column {
	spare := where(l.with(Unused), (*column).isNumbers)
	if len(spare) < wanted { // the faults in a column of dates or the like will say what is wrong
		isNumberLike := func(cell string) bool {
			return startsWithDigit(cell) || cell == noValue || date.MatchString(cell)
		}
		return where(l.with(Unused), func(c *column) bool { return c.isNumbers() || mostly(c.cells, isNumberLike) })
	}
	return where(spare, func(c *column) bool {
		isNamedIndex := c.content == rowNumbers && slices.Contains(rowNumberNames, withoutUnit(c.heading))
		return !isNamedIndex || len(spare) == wanted || l.header.Line == 0
	})
}

// checkAxes asks unless the two are the only numbers, and no heading suggests that y comes first.
func (l *layout) checkAxes(oneIsAsked, noOthers bool) *Question {
	x, y := l.with(X)[0], l.with(Y)[0]
	mentions := func(c *column, axis string) bool { return slices.Contains(wordsOf(c.heading), axis) }
	backwards := mentions(x, "y") && !mentions(y, "y") || mentions(y, "x") && !mentions(x, "x")
	unnamed := x.heading == "" && l.header.Line > 0
	if noOthers && (oneIsAsked || !backwards && !unnamed && x.index < y.index) {
		return nil
	}
	if backwards {
		x, y = y, x
	}
	plan := func(x, y *column) Plan { return l.plan.withColumns(X, l.spell(x)).withColumns(Y, l.spell(y)) }
	numbers := where(l.columns, (*column).isNumbers)
	second := plan(y, x)
	if last := len(numbers) - 1; last > 1 && !oneIsAsked { // the first may be no measurement
		second = plan(numbers[last-1], numbers[last])
	}
	return &Question{Cause: WhichAxes, Names: mapped(numbers, (*column).label), Answers: []Plan{plan(x, y), second}}
}
