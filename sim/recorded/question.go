package recorded

// Question is why a file cannot be read as planned. Every error that the package
// returns is one, except those of the system.
type Question struct {
	Cause  Cause
	Line   int      // that it is about, if any
	Text   string   // the cell, row or value that it is about, as the user wrote it
	Column string   // that it is about, if any
	Names  []string // the columns, sheets or labels to choose from
	// Answers is the plans that would settle it, the likeliest first. It is empty
	// if the file must be corrected, or the user has to supply a value.
	Answers []Plan
}

// Error is the cause's name.
func (q *Question) Error() string { return string(q.Cause) }

// Cause names a kind of question.
type Cause string

// The causes. The first group is about the file or its columns, and the second about one row.
const (
	TooBig         Cause = "TooBig"
	WorkbookTooBig Cause = "WorkbookTooBig"
	BadWorkbook    Cause = "BadWorkbook"
	NotText        Cause = "NotText"
	LongRow        Cause = "LongRow"
	NoData         Cause = "NoData"
	TooMuch        Cause = "TooMuch" // more than MaxFlips or MaxPoints
	WhichSheet     Cause = "WhichSheet"
	NoSuchSheet    Cause = "NoSuchSheet"
	NoSuchColumn   Cause = "NoSuchColumn"
	WhichColumn    Cause = "WhichColumn" // several could hold the flips
	WhichCounts    Cause = "WhichCounts" // the same, and some hold counts
	NoTotal        Cause = "NoTotal"     // nothing says what counts are out of
	WhichSide      Cause = "WhichSide"   // a heading such as "Not heads" only mentions a side
	Percentages    Cause = "Percentages"
	MaybeRunning   Cause = "MaybeRunning"
	NotCounts      Cause = "NotCounts"    // the plan is for counts, and the column holds flips
	NotNames       Cause = "NotNames"     // the column of names is needed for the flips
	RunningNames   Cause = "RunningNames" // the totals could run over each name, or over all
	WhichLabel     Cause = "WhichLabel"
	NoSuchLabel    Cause = "NoSuchLabel"
	Frequencies    Cause = "Frequencies" // a column may say how often each outcome came up
	LostZeros      Cause = "LostZeros"   // runs of 1 and 0 may be numbers
	MaybeNames     Cause = "MaybeNames"  // what stands before the colons may be flips
	WhichAxes      Cause = "WhichAxes"
	Across         Cause = "Across" // the points run along the rows

	MaybeHeading  Cause = "MaybeHeading"
	LeftOver      Cause = "LeftOver" // it looks like data, and is outside the table
	SecondHeader  Cause = "SecondHeader"
	Hidden        Cause = "Hidden"
	MaybeSummary  Cause = "MaybeSummary"
	WrongSummary  Cause = "WrongSummary"
	BelowSummary  Cause = "BelowSummary"
	Ragged        Cause = "Ragged"
	WrongTotal    Cause = "WrongTotal"
	NotRunning    Cause = "NotRunning"
	SeveralFlips  Cause = "SeveralFlips" // where the other rows hold one each
	EmptyCount    Cause = "EmptyCount"   // it could be 0, or missing
	NoName        Cause = "NoName"
	NotFlip       Cause = "NotFlip"
	NotCount      Cause = "NotCount"
	OverTotal     Cause = "OverTotal"
	NotNumber     Cause = "NotNumber"
	UnclearNumber Cause = "UnclearNumber"
	Date          Cause = "Date"
	Formula       Cause = "Formula" // it has no stored value
)
