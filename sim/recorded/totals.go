package recorded

// A heldRow may be data or a total; the rows after it tell which.
type heldRow struct {
	row
	count tally
	fault error // set if it is labelled as a total but is not the sum so far
}

// isUnnamedTotal reports whether a row with no name is nearly, but not quite,
// the sum of the rows above.
func (c *counts) isUnnamedTotal(r row, count tally) bool {
	near := count.heads == c.sum.heads || count.tails == c.sum.tails || count.flips() >= c.sum.flips()
	return c.rows == "" && c.n > 1 && c.label >= 0 && r.cell(c.label) == "" && near && count != c.sum && count.flips() > c.last.flips()
}

// release settles the held row, now that another follows it. One labelled as a
// total is a student of that name if it is the size of the next row.
func (c *counts) release(next tally, kind summary) error {
	held := c.held
	switch c.held = nil; {
	case held == nil:
		return nil
	case held.fault == nil || kind == totalsRow || held.count.flips() == next.flips():
		return c.add(held.row, held.count)
	case c.n == 0 && c.opening == nil:
		c.opening = held
		return nil
	}
	return held.fault
}

// finish settles what only the last row can.
func (c *counts) finish() error {
	if c.opening != nil {
		_, label := summaryOf(c.opening.row)
		if err := c.checkTotals(c.opening.row, label); err != nil {
			return err
		}
	}
	switch held := c.held; {
	case held != nil && held.fault != nil:
		return held.fault
	case c.n == 0:
		return noFlips.with()
	case held != nil && c.label >= 0 && held.cell(c.label) == "" && !c.running:
		c.totals = true
	case c.rows == "" && c.couldRun():
		return maybeRunning.with()
	case held != nil:
		return maybeSum.with(held.where())
	}
	return nil
}

// checkTotals accepts a totals row whose filled cells match all the rows
// above, or those since the last totals row.
func (c *counts) checkTotals(r row, label string) error {
	matches := func(want tally) bool {
		for i, n := range [3]int64{want.heads, want.tails, want.flips()} {
			cell := r.cell([3]int{c.heads, c.tails, c.total}[i])
			if got, why := parseCount(cell, c.sep); cell != "" && (why == notCount || why == "" && got != n) {
				return false
			}
		}
		return true
	}
	if !matches(c.sum) && !matches(c.sum.minus(c.subtotal)) {
		if c.rows == "" && c.couldRun() && matches(c.last) {
			return maybeRunning.with()
		}
		return wrongSum.with(r.where(), show(label), commas(c.sum.heads), commas(c.sum.tails))
	}
	if c.rows == "" && c.n > 1 && c.sum != c.last && matches(c.sum) && !c.running {
		c.rows = "each" // their writer added them up
	}
	c.totals, c.subtotal = true, c.sum
	return nil
}
