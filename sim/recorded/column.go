package recorded

import (
	"cmp"
	"slices"
	"strconv"
)

// column is the start of one column of a table.
type column struct {
	index   int
	heading string
	name    headingParts
	cells   []string // those that are not missing
	content content
}

// content is what most of a column's cells are.
type content int

const (
	otherCells content = iota
	rowNumbers
	wordFlips
	digitFlips // 1 and 0, or true and false
	ownFlips   // two other labels
	counts
)

func (l *layout) describeColumns() {
	rows := where(l.body, func(r Row) bool { return !statisticIn(r.cell(0)).isTotalOrMean() })
	widths := mapped(slices.Concat(l.body, []Row{l.header}), func(r Row) int { return len(r.Cells) })
	for i := range min(slices.Max(widths), MaxColumns+1) {
		c := &column{index: i, heading: l.header.cell(i), cells: where(mapped(columnOf(rows, i), l.bare), isPresent)}
		c.name, c.content = nameOf(c.heading), contentOf(c.cells)
		isLarger := func(cell string) bool { return isCount(cell) && !inDigits.spells(cell) }
		if c.name.ofASide() && c.content == digitFlips && slices.ContainsFunc(c.cells, isLarger) {
			c.content = counts
		}
		holdsRowNames := i == 0 && c.heading == "" && len(l.header.Cells) > 1 && c.isNumbers()
		if holdsRowNames || isIndex(c.cells) {
			c.content = rowNumbers
		}
		l.columns = append(l.columns, c)
	}
	l.roles = make([]Role, len(l.columns))
}

func contentOf(cells []string) content {
	// A short run of ones and zeros, such as 10 or 110, is more likely a count.
	isDigits := func(cell string) bool {
		return inDigits.spells(cell) && (!isRun(cell) || len(cell) == 1 || len(cell) > 4 || cell[0] == '0')
	}
	distinct := byFrequency(cells)
	ofTwo := where(cells, func(cell string) bool { return cell == distinct[0] || cell == cellAt(distinct, 1) })
	switch {
	case mostly(cells, inWords.spells):
		return wordFlips
	case mostly(cells, inTruthValues.spells), mostly(cells, isDigits):
		return digitFlips
	case mostly(cells, isCount):
		return counts
	case len(distinct) < len(cells) && 4*len(ofTwo) >= 3*len(cells) && !mostly(cells, isNumber):
		return ownFlips
	}
	return otherCells
}

// isIndex reports whether the cells number their rows, though a few may have been left out.
func isIndex(cells []string) bool {
	numbers, inStep := numbersOf(cells), 0
	for i := 1; i < len(numbers); i++ {
		if numbers[i] == numbers[i-1]+1 {
			inStep++
		}
	}
	if inStep == 0 || !slices.IsSorted(numbers) || len(numbers) < len(cells)-1 {
		return false
	}
	mostlyStepsByOne := 3*inStep >= 2*(len(numbers)-1)
	startsNearOne := numbers[0] <= 1 || numbers[0] == 2 && inStep > 1
	return mostlyStepsByOne && startsNearOne && slices.Max(numbers) > 1
}

// numbersOf is those of the cells that are counts.
func numbersOf(cells []string) []float64 {
	return mapped(where(cells, isCount), func(cell string) float64 {
		n, _ := marks{}.count(cell)
		return n
	})
}

func (c *column) isNumbers() bool { return mostly(c.cells, isNumber) }

func (c *column) varies() bool { return len(byFrequency(c.cells)) > 1 }

func (c *column) rises() bool { return c.varies() && slices.IsSorted(numbersOf(c.cells)) }

// addsUp reports whether the column holds the totals so far of another.
func (c *column) addsUp(other *column) bool {
	totals, parts := numbersOf(c.cells), numbersOf(other.cells)
	for i := 1; i < len(parts); i++ {
		parts[i] += parts[i-1]
	}
	return c != other && len(totals) > 1 && slices.Equal(totals, parts)
}

func cellsOf(columns []*column) []string {
	return slices.Concat(mapped(columns, func(c *column) []string { return c.cells })...)
}

// label is the column's heading, or its number if it has none.
func (c *column) label() string { return cmp.Or(c.heading, strconv.Itoa(c.index+1)) }

// find is the one column with a name, or else those with the given numbers.
func (l *layout) find(wanted string) []*column {
	for _, form := range []func(string) string{trim, fold, withoutUnit} {
		named := where(l.columns, func(c *column) bool { return c.heading != "" && form(c.heading) == form(wanted) })
		if len(named) == 1 {
			return named
		}
	}
	numbers, ok := ParseRanges(wanted)
	if !ok || numbers[len(numbers)-1].Last > len(l.columns) {
		return nil
	}
	return where(l.columns, func(c *column) bool { return numbers.Has(c.index + 1) })
}

// spell is a text for which find gives just these columns: a heading if it can be.
func (l *layout) spell(columns ...*column) string {
	if heading := columns[0].heading; heading != AllColumns && slices.Equal(l.find(heading), columns) {
		return heading
	}
	var numbers Ranges
	for _, c := range columns {
		numbers.add(c.index + 1)
	}
	return numbers.String()
}

// with is the columns that have a role.
func (l *layout) with(role Role) []*column {
	return where(l.columns, func(c *column) bool { return l.roles[c.index] == role })
}

func (l *layout) has(role Role) bool { return slices.Contains(l.roles, role) }

// isLabel reports whether a column holds no part of the data, though it may say whose they are.
func (l *layout) isLabel(column int) bool {
	return l.roles[column] == Unused || l.roles[column] == Name
}

// assign gives the columns a role. It ignores nil ones.
func (l *layout) assign(role Role, columns ...*column) {
	for _, c := range columns {
		if c != nil {
			l.roles[c.index] = role
		}
	}
}

// assignAsked gives the roles that the plan names. Only flips may be in several columns.
func (l *layout) assignAsked(roles ...Role) *Question {
	for _, role := range roles {
		wanted := *l.plan.Columns(role)
		if wanted == "" || role == Heads && wanted == AllColumns {
			continue
		}
		found := where(l.find(wanted), func(c *column) bool { return l.roles[c.index] == Unused })
		if len(found) == 0 || len(found) > 1 && role != Heads {
			return &Question{Cause: NoSuchColumn, Text: wanted, Names: mapped(l.with(Unused), (*column).label)}
		}
		l.assign(role, found...)
	}
	return nil
}
