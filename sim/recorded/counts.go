package recorded

import "slices"

// counts reads a table with a row of counts for each student or group.
type counts struct {
	*table
	heads, tails, total int    // columns; one of them may be -1
	rows                string // "each", "running", or "" if not yet known
	running             bool   // the header speaks of running totals
	ticks               bool   // each row ticks heads or tails and leaves the other empty
	label               int    // the column that names the rows, or -1

	record        *builder
	held          *heldRow
	opening       *heldRow // a totals row above the data
	n             int      // rows read
	sum, subtotal tally    // of all rows, and as of the last totals row
	last          tally
	falls         int // rows with fewer heads or tails than the one before
	grows, wanes  int // rows with more flips than the one before, and with fewer
}

func (c *counts) read(record *builder) ([]Message, error) {
	c.record = record
	c.survey()
	if err := c.eachRecord(c.readRow); err != nil {
		return nil, err
	}
	if err := c.finish(); err != nil {
		return nil, err
	}
	return c.describe(), nil
}

func (c *counts) readRow(r *row) error {
	kind, label := summaryOf(*r)
	blank := r.cell(c.heads) == "" && r.cell(c.tails) == "" && (c.hasBoth() || kind == totalsRow || r.cell(c.total) == "")
	if kind == statisticRow || blank {
		c.skip(*r)
		return nil
	}
	count, err := c.parse(*r)
	if err != nil && kind != totalsRow {
		return err
	}
	if err := c.release(count, kind); err != nil {
		return err
	}
	var fault error
	switch {
	case kind == totalsRow:
		if fault = c.checkTotals(*r, label); fault == nil || err != nil {
			return fault
		}
	case c.isUnnamedTotal(*r, count):
		fault = wrongSum.with(r.where(), r.text(), commas(c.sum.heads), commas(c.sum.tails))
	case c.rows != "" || c.n < 2 || count != c.sum || isNumber(r.cell(c.label)):
		return c.add(*r, count)
	}
	c.held = &heldRow{row{line: r.line, cells: slices.Clone(r.cells)}, count, fault}
	return nil
}

func (c *counts) hasBoth() bool { return c.heads >= 0 && c.tails >= 0 }

// survey learns from the sample how rows are named and whether they are ticks.
func (c *counts) survey() {
	c.label = -1
	for i, name := range c.header.cells {
		h := parseHeading(name)
		if c.label < 0 && i != c.heads && i != c.tails && h.role == noRole && !h.derived && 2*len(c.column(i)) >= len(c.body()) {
			c.label = i
		}
	}
	ticked := 0
	for _, r := range c.body() {
		if heads, tails := r.cell(c.heads), r.cell(c.tails); isTick(heads) && isUntick(tails) || isUntick(heads) && isTick(tails) {
			ticked++
		}
	}
	c.ticks = c.hasBoth() && 2*ticked > len(c.body())
}

func isTick(cell string) bool   { return cell == "1" || isMark(cell) }
func isUntick(cell string) bool { return cell == "" || cell == "0" || fold(cell) == "false" }

func (c *counts) parse(r row) (tally, error) {
	if heads, tails := r.cell(c.heads), r.cell(c.tails); c.ticks && isUntick(heads) != isUntick(tails) && (isTick(heads) || isTick(tails)) {
		return single(isTick(heads)), nil
	}
	var values [3]int64
	for i, column := range [3]int{c.heads, c.tails, c.total} {
		cell := r.cell(column)
		if column < 0 || cell == "" && column == c.total && c.hasBoth() {
			values[i] = -1
			continue
		}
		var why Text
		switch values[i], why = parseCount(cell, c.sep); {
		case cell == "":
			return tally{}, emptyCell.with(r.where(), c.name(column))
		case why == unclearNumber:
			return tally{}, why.with(r.where(), show(cell))
		case why != "":
			return tally{}, why.with(r.where(), show(cell), c.name(column))
		case values[i] > MaxFlips:
			return tally{}, tooManyFlips.with(r.where(), commas(int64(MaxFlips)))
		}
	}
	heads, tails, total := values[0], values[1], values[2]
	switch {
	case heads >= 0 && tails >= 0:
		// The total may be a running one without saying so.
		if total >= 0 && total != heads+tails && (c.rows == "running" || total != c.sum.flips()+heads+tails) {
			return tally{}, wrongTotal.with(r.where(), commas(heads), commas(tails), commas(total), c.name(c.total))
		}
	case max(heads, tails) > total:
		return tally{}, overTotal.with(r.where(), commas(max(heads, tails)), c.name(max(c.heads, c.tails)), commas(total))
	case heads < 0:
		heads = total - tails
	default:
		tails = total - heads
	}
	return tally{heads, tails}, nil
}

func (c *counts) add(r row, count tally) error {
	step := count.minus(c.last)
	fell := step.heads < 0 || step.tails < 0
	if c.n++; c.n > 1 && step.flips() > 0 {
		c.grows++
	} else if step.flips() < 0 {
		c.wanes++
	}
	if c.last = count; fell {
		c.falls++
	}
	if c.rows == "running" {
		if count = step; fell {
			return notRunning.with(r.where())
		}
	}
	if c.sum = c.sum.plus(count); c.sum.flips() > MaxFlips {
		if c.rows == "" && c.couldRun() {
			return maybeRunning.with()
		}
		return tooManyFlips.with(r.where(), commas(int64(MaxFlips)))
	}
	c.record.add(count)
	return nil
}

// couldRun reports whether the rows so far could be running totals: neither
// count ever falls, or the total moves one way for so long that a slip or a
// reversed order is the likelier story.
func (c *counts) couldRun() bool {
	const long = 6
	steady := c.n >= long && max(c.grows, c.wanes) == c.n-1
	return c.n > 1 && (c.running || steady || c.falls == 0 && c.grows > 0 && c.last.flips() > 1)
}

func (c *counts) describe() []Message {
	used := slices.DeleteFunc([]int{c.heads, c.tails, c.total}, func(i int) bool { return i < 0 })
	flips, a, b := commas(c.sum.flips()), c.name(used[0]), c.name(used[1])
	how := []Message{readCounts.with(flips, commas(c.n), a, b)}
	if c.n == 1 {
		how[0] = readCountsRow.with(flips, a, b)
	}
	if c.rows == "running" {
		how = append(how, readRunning.with())
	}
	return how
}
