package recorded

// Refusals of any input.
const (
	cannotRead      Text = "cannot be read: %s"
	cannotWrite     Text = "cannot be written: %s"
	tooBig          Text = "larger than the limit of %s MiB (unpacked, for a workbook)"
	unknownEncoding Text = "unknown encoding \"%s\"; --encoding takes names such as cp949, windows-1252 and utf-16"
	badEncoding     Text = "line %s is not readable text; save it as CSV UTF-8, or name its encoding, as in --encoding cp949"
	badWorkbook     Text = "not a readable .xlsx workbook; save it as .xlsx without a password, or as CSV"
	tooManyCells    Text = "the sheet spans more than the limit of %s cells"
	longLine        Text = "line %s is too long for a row of a table"
	openQuote       Text = "line %s opens a quote that is never closed: %s"
	raggedRow       Text = "line %s has the wrong number of cells (%s, not %s): %s; put quotes around a value that holds the separator"
	strayRow        Text = "line %s looks like data but does not fit the table: %s"
	noSuchColumn    Text = "no column \"%s\"; the columns are %s"
	sameName        Text = "several columns are named \"%s\"; choose one by its number"
	emptyCell       Text = "line %s has nothing in column %s; fill it in or remove the row"
	unclearNumber   Text = "line %s: \"%s\" may have a thousands separator or a decimal mark; write it without the separator, or with more or fewer decimals"
)

// Refusals of flips.
const (
	noFlips       Text = "no flips: it is empty, or holds only headings"
	badSequence   Text = "\"%s\" is not a flip; use H/T, heads/tails, up/down, 1/0 or true/false"
	notFlip       Text = "line %s: \"%s\" is not a flip; use H/T, heads/tails, up/down, 1/0, true/false, or two labels of your own with --head-label"
	mixedFlips    Text = "line %s: \"%s\" is not written like the other flips; use one pair of labels throughout"
	thirdLabel    Text = "line %s: \"%s\" is neither \"%s\" nor \"%s\""
	whichLabel    Text = "the outcomes are \"%s\" and \"%s\"; say which is heads with --head-label"
	labelNotFound Text = "--head-label \"%s\" is not among the outcomes"
	whichColumn   Text = "several columns hold flips: %s; choose one with --column, or read them all with --column all"
	nameOrFlip    Text = "line %[1]s: \"%[2]s\" may be a heading or a flip; pass --column \"%[2]s\" for a heading, or --column all for a flip"
	weightedRows  Text = "column %s may say how often each outcome came up; give heads and tails a column each, or pass --column %s for one flip a row"
	needHeader    Text = "line %s looks like counts: %s; put a header above them that names heads and tails, or heads and flips"
	whichCounts   Text = "several columns could hold the same count: %s; choose the heads with --column, or rename the others"
	notCount      Text = "line %s: \"%s\" in column %s is not a count (a whole number, 0 or more)"
	overTotal     Text = "line %s: %s in column %s is more than the %s flips of that row"
	wrongTotal    Text = "line %s: %s heads and %s tails do not make the %s in column %s"
	wrongSum      Text = "line %s: \"%s\" looks like a totals row, but the rows add up to %s heads and %s tails; correct, rename or remove it"
	maybeSum      Text = "line %s is the sum of the rows above; label it Total, or pass --rows each to count it"
	maybeRunning  Text = "the rows could be running totals; pass --rows running if they are, or --rows each to add them up"
	notRunning    Text = "line %s has fewer heads or tails than the row before, so these are not running totals; correct it, or pass --rows each"
	badRows       Text = "--rows \"%s\" does not apply; it takes each, or running for a table of counts"
	tooManyFlips  Text = "line %s: more than the limit of %s flips"
)

// Refusals of points.
const (
	noPoints      Text = "no points: it needs two columns of numbers, x and y"
	whichAxes     Text = "several columns hold numbers: %s; choose two with --x and --y"
	notNumber     Text = "line %s: \"%s\" in column %s is not a number from -1e100 to 1e100"
	tooManyPoints Text = "line %s: more than the limit of %s points"
)

// Clauses that say how a file was read.
const (
	readOneFlip    Text = "1 flip"
	readSequence   Text = "%s flips in order"
	readColumn     Text = "%s flips from column %s"
	readColumns    Text = "%s flips, row by row, from columns %s"
	readCountsRow  Text = "%s flips from 1 row, columns %s and %s"
	readCounts     Text = "%s flips from %s rows, columns %s and %s"
	readRunning    Text = "rows are running totals"
	readLabels     Text = "\"%s\" is heads and \"%s\" is tails"
	readOnePoint   Text = "1 point, x from column %s and y from column %s"
	readPointsFrom Text = "%s points, x from column %s and y from column %s"
	readNumberAs   Text = "\"%s\" read as %s"
	readSheet      Text = "only sheet \"%s\" read"
	skippedTotals  Text = "totals row skipped"
	skippedLine    Text = "line %s skipped (%s)"
	skippedLines   Text = "%s lines skipped (%s)"
)
