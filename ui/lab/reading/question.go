package reading

import (
	"errors"
	"slices"
	"strings"

	"thumbtack/sim/recorded"
	"thumbtack/ui/locale"
)

// causes says what is wrong. The blanks are a question's line, text, column and names.
var causes = map[recorded.Cause]locale.Text{
	recorded.TooBig:         "larger than the limit of 256 MiB",
	recorded.WorkbookTooBig: "a workbook past the limit of 32 MiB unpacked, or about 300,000 cells; save the sheet as CSV",
	recorded.BadWorkbook:    "not a readable .xlsx workbook; save it as .xlsx without a password, or as CSV",
	recorded.NotText:        "line %[1]s is not readable text; save it as CSV UTF-8, or name its encoding, as in --encoding cp949",
	recorded.LongRow:        "line %[1]s is too long for a row of a table (128 KiB, or 1,000 columns), and is not a sequence of flips",
	recorded.WhichSheet:     "several sheets could hold the data: %[4]s",
	recorded.NoSuchSheet:    "there is no sheet %[2]s; the sheets are: %[4]s",
	recorded.NoSuchColumn:   "%[2]s does not name one column; the columns to choose from are %[4]s",
	recorded.WhichColumn:    "several columns could hold the flips: %[4]s",
	recorded.WhichCounts:    "several columns could hold the flips or count the heads: %[4]s",
	recorded.NoTotal:        "column %[3]s holds counts, but nothing says out of how many flips",
	recorded.WhichSide:      "it is not clear whether column %[3]s counts heads or tails",
	recorded.Percentages:    "column %[3]s and its partner add up to 100 in every row, so they may be percentages",
	recorded.MaybeRunning:   "the rows could be running totals",
	recorded.NotCounts:      "column %[3]s holds single flips, so --out-of and --rows running do not apply",
	recorded.NotNames:       "column %[3]s is needed for the flips, so it cannot be the names for --by",
	recorded.RunningNames:   "running totals could be each student's or the whole table's, so they cannot go with --by",
	recorded.WhichLabel:     "it is not clear which label in column %[3]s is heads: %[4]s",
	recorded.NoSuchLabel:    "the head label %[2]s is not one of two labels in column %[3]s",
	recorded.Frequencies:    "column %[4]s may say how often each outcome came up",
	recorded.LostZeros:      "the ones and zeros in column %[3]s may be counts, or flips that lost their leading zeros; format such cells as text",
	recorded.MaybeNames:     "%[2]s may be flips or a name",
	recorded.WhichAxes:      "it is not clear which columns are x and y, with one point in each row: %[4]s",
	recorded.Across:         "x and y run across; give each point a row of its own",

	recorded.MaybeHeading:  "line %[1]s: %[2]s may be a heading, or flips with a slip in them",
	recorded.LeftOver:      "line %[1]s looks like data, but is not part of the table: %[2]s",
	recorded.SecondHeader:  "line %[1]s starts another table: %[2]s",
	recorded.Hidden:        "line %[1]s is hidden in the workbook: %[2]s",
	recorded.MaybeSummary:  "line %[1]s may be a summary of the other rows: %[2]s",
	recorded.WrongSummary:  "line %[1]s is labelled as a total or a mean, but is not that of the rows above it: %[2]s",
	recorded.BelowSummary:  "line %[1]s comes below a total or a mean, so it may not be data: %[2]s",
	recorded.Ragged:        "line %[1]s has the wrong number of cells, or a stray quote: %[2]s. A value that holds the separator needs quotes",
	recorded.WrongTotal:    "line %[1]s: heads and tails do not make the total: %[2]s",
	recorded.NotRunning:    "line %[1]s has fewer heads or tails than the row before, so it is no running total: %[2]s",
	recorded.SeveralFlips:  "line %[1]s has several flips, where the others have one: %[2]s",
	recorded.EmptyCount:    "line %[1]s has an empty count, which could be 0 or missing: %[2]s",
	recorded.NoName:        "line %[1]s has no name in column %[3]s: %[2]s",
	recorded.NotFlip:       "line %[1]s: %[2]s is not a flip like the others",
	recorded.NotCount:      "line %[1]s: %[2]s in column %[3]s is not a count (a whole number, 0 or more)",
	recorded.OverTotal:     "line %[1]s: %[2]s in column %[3]s is more than the flips of that row",
	recorded.NotNumber:     "line %[1]s: %[2]s in column %[3]s is not a number from -1e100 to 1e100",
	recorded.UnclearNumber: "line %[1]s: %[2]s may have a thousands separator or a decimal mark; write it without the separator, or with more or fewer decimals",
	recorded.Date:          "line %[1]s: %[2]s in column %[3]s is a date or a time, not a number",
	recorded.Formula:       "line %[1]s: column %[3]s has a formula with no stored value; open the workbook in a spreadsheet and save it again",
}

// Cause says what is wrong with a file of some kind of data.
func Cause(q *recorded.Question, kind recorded.Kind) locale.Message {
	switch {
	case q.Cause == recorded.NoData && kind == recorded.OfPoints:
		return locale.Say("no points: it needs two columns of numbers, x and y")
	case q.Cause == recorded.NoData:
		return locale.Say("no flips: it is empty, or holds only headings")
	case q.Cause == recorded.TooMuch && kind == recorded.OfPoints:
		return locale.Say("more than the limit of %s points", locale.Count(recorded.MaxPoints))
	case q.Cause == recorded.TooMuch:
		return locale.Say("more than the limit of %s flips", locale.Count(recorded.MaxFlips))
	case !strings.Contains(string(causes[q.Cause]), "%"):
		return locale.Say(causes[q.Cause])
	}
	line := locale.Count(int64(q.Line))
	return locale.Say(causes[q.Cause], line, locale.Quote(q.Text), locale.Quote(q.Column), list(q.Names))
}

// Error words an error from recorded.Open.
func Error(err error, kind recorded.Kind) error {
	if q, ok := errors.AsType[*recorded.Question](err); ok {
		return Cause(q, kind)
	}
	return err
}

// list is the first few of the user's names.
func list(names []string) string {
	const most = 8
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, locale.Quote(name))
	}
	if len(names) > most || len(names) == 0 {
		quoted = append(quoted, "…")
	}
	return strings.Join(quoted, ", ")
}

// Answerable reports whether another plan could settle a question. If not, the file or a flag must be corrected.
func Answerable(q *recorded.Question) bool {
	return !slices.Contains([]recorded.Cause{
		recorded.NoData, recorded.TooMuch, recorded.LongRow, recorded.Across,
		recorded.NoSuchSheet, recorded.NoSuchColumn, recorded.NoSuchLabel, recorded.NotCounts, recorded.NotNames,
		recorded.RunningNames,
	}, q.Cause)
}

// Refusal is a reading's question, and the flags that would answer it.
func Refusal(r *recorded.Reading) locale.Message {
	const most = 6
	q := r.Question
	said := Cause(q, r.Kind)
	for i, answer := range q.Answers[:min(len(q.Answers), most)] {
		join := locale.Text("%s, or %s")
		switch {
		case i == 0 && q.Line > 0:
			join = "%s. Correct it, or pass %s"
		case i == 0:
			join = "%s. Pass %s"
		}
		said = locale.Say(join, said, advice(r, answer))
	}
	switch q.Cause {
	case recorded.NoTotal:
		return locale.Say("%s. Pass --out-of N if each row has N flips, or name a column with --total-column or --tails-column", said)
	case recorded.WhichCounts, recorded.WhichSide:
		return locale.Say("%s. Unless another heading matches, counts also need --out-of N or --total-column", said)
	case recorded.MaybeNames:
		return locale.Say("%s if it is a name, or else remove the colons", said)
	case recorded.NotFlip:
		return locale.Say("%s. Flips are H/T, heads/tails, up/down, 1/0, true/false, or two labels of your own with --head-label; counts need --out-of N", said)
	}
	return said
}

// advice is the flags of an answer and, if they are lines, what they do.
func advice(r *recorded.Reading, answer recorded.Plan) locale.Message {
	const longest = 200
	spelt, line := flags(r.Plan, answer, r.Kind), r.Question.Line
	leftOut := r.Doubted.With(recorded.Ranges{{First: line, Last: line}}).Without(answer.Lines)
	switch {
	case line == 0, r.Question.Cause == recorded.SecondHeader: // each answer to that is a table of its own
		return locale.Say("%s", spelt)
	case len(spelt) > longest:
		return locale.Say("--lines with the lines that are data")
	case leftOut == nil:
		return locale.Say("%s to count it", spelt)
	}
	return locale.Say("%s to leave out %s", spelt, lines(leftOut))
}
