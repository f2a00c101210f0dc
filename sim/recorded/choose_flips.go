package recorded

import "slices"

// chooseFlips settles which columns hold the flips, and then how to read them.
func (l *layout) chooseFlips() *Question {
	headed := l.find(l.plan.HeadLabel)
	if l.plan.Column == "" && len(headed) == 1 && headed[0].content == counts && !isNumber(l.plan.HeadLabel) {
		l.plan.Column, l.plan.HeadLabel = l.plan.HeadLabel, "" // the label heads a column of counts
	}
	if q := l.assignAsked(Heads, Tails, Total); q != nil {
		return q
	}
	if !l.has(Heads) && !l.has(Tails) {
		if q := l.findFlips(); q != nil {
			return q
		}
	}
	chosen := slices.Concat(l.with(Heads), l.with(Tails))
	switch {
	case len(chosen) == 0:
		return &Question{Cause: NoData}
	case len(l.with(Heads)) > 1 && slices.ContainsFunc(chosen, l.holdsCounts):
		return l.askWhichColumn(chosen)
	case l.holdsCounts(chosen[0]):
		return l.chooseCounts(chosen[0])
	}
	return l.chooseTosses(chosen)
}

// findFlips assigns the one column that could be the data, or all such if the plan says so.
func (l *layout) findFlips() *Question {
	candidates := l.candidates()
	ofWords := where(candidates, func(c *column) bool { return c.content == wordFlips })
	switch {
	case l.header.Line == 0 && len(ofWords) > 1 && ofWords[0].index == 0:
		candidates = l.columns // of a sequence with slips, which reading it will name
	case len(candidates) > 1 && l.plan.Column != AllColumns:
		return l.askWhichColumn(candidates)
	}
	for _, c := range candidates {
		l.assign(l.sideOf(c), c)
	}
	return nil
}

// holdsCounts tells a column of counts from one of flips.
func (l *layout) holdsCounts(c *column) bool {
	switch {
	case l.plan.TailsColumn != "":
		return true
	case c.content == wordFlips, l.plan.HeadLabel != "", l.separator == 0:
		return false
	}
	isMatched := l.otherSide(c) != nil || l.partner(c, Total) != nil
	return isMatched || c.isNumbers() && (c.content != digitFlips || l.plan.isForCounts())
}

// sideOf is the role of a candidate: Tails only if it counts them.
func (l *layout) sideOf(c *column) Role {
	if c.name.role == Tails && l.holdsCounts(c) {
		return Tails
	}
	return Heads
}

// candidates is the columns that could be the data. Counts under a heading that
// mentions a side come before all others. Flips in words, or a documented heading,
// come before all but other flips.
func (l *layout) candidates() []*column {
	filled := where(l.with(Unused), func(c *column) bool { return len(c.cells) > 0 })
	sides := where(filled, l.namesASide)
	if slices.ContainsFunc(sides, l.holdsCounts) {
		return sides
	}
	isFlips := func(c *column) bool { return c.content == wordFlips || c.content == digitFlips }
	isSure := func(c *column) bool {
		return isDocumented(c.heading, OfFlips) && c.name.role != Total || c.content == wordFlips && c.varies()
	}
	possible := where(filled, l.couldBeData)
	switch {
	case l.plan.Column == AllColumns && slices.ContainsFunc(possible, isFlips):
		return where(possible, isFlips)
	case slices.ContainsFunc(possible, isSure):
		return where(possible, func(c *column) bool { return isSure(c) || c.isSecondCoin() })
	case len(possible) == 0: // the faults in the last column will say what is wrong
		return filled[max(len(filled)-1, 0):]
	}
	return possible
}

// isSecondCoin reports whether a column beside flips could be other flips, and not the numbers of groups.
func (c *column) isSecondCoin() bool {
	return c.content == wordFlips || c.content == digitFlips && c.varies() && !slices.Contains(c.cells, "2")
}

// namesASide reports whether a column's heading mentions heads, or tails that no
// heads match, and it does not just add up another.
func (l *layout) namesASide(c *column) bool {
	isMatched := l.otherSide(c) != nil
	couldCount := isMatched || c.content == counts || c.content == digitFlips || c.name == headingParts{role: Heads}
	isItsHeads := func(other *column) bool { return other.name == headingParts{Heads, c.name.rest} }
	isSecond := c.name.role == Tails && slices.ContainsFunc(l.columns, isItsHeads)
	return c.name.ofASide() && c.content != wordFlips && couldCount && !isSecond && !l.isCumulative(c)
}

func (l *layout) isCumulative(c *column) bool {
	addsUp := func(other *column) bool { return other.name.role == c.name.role && c.addsUp(other) }
	return c.name.ofASide() && !c.name.exact() && slices.ContainsFunc(l.columns, addsUp)
}

func (l *layout) couldBeData(c *column) bool {
	switch {
	case c.content == rowNumbers:
		return false
	case l.plan.HeadLabel != "":
		return isWritten(c.cells, l.plan.HeadLabel)
	case l.plan.OutOf > 0:
		return c.isNumbers()
	}
	return c.content != otherCells || slices.Contains(outcomeNames, withoutUnit(c.heading))
}

func (l *layout) askWhichColumn(candidates []*column) *Question {
	q := &Question{Cause: WhichColumn}
	isConstant := func(c *column) bool { return !c.varies() }
	for _, c := range slices.Concat(where(candidates, (*column).varies), where(candidates, isConstant)) {
		q.Answers = append(q.Answers, l.plan.withColumns(Heads, "").withColumns(l.sideOf(c), l.spell(c)))
		q.Names = append(q.Names, c.label())
		if partner := l.otherSide(c); partner != nil {
			q.Names = append(q.Names, partner.label())
		}
	}
	isAlike := func(c *column) bool { return c.content == candidates[0].content }
	if slices.ContainsFunc(candidates, l.holdsCounts) {
		q.Cause = WhichCounts
	} else if all(candidates, isAlike) {
		q.Answers = append(q.Answers, l.plan.withColumns(Heads, l.spell(candidates...)))
	}
	return q
}
