package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// classTable is a table whose heads and flips are known.
type classTable struct {
	*rand.Rand
	rows         [][]string // the header first
	heads, flips []int      // of each student
	each         int        // the flips in a row
	values       func(heads, flips int) []string
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// newClassTable is a clean one, in one of the forms that classes use.
func newClassTable(r *rand.Rand) *classTable {
	c := &classTable{Rand: r, each: pick(r, 10, 20, 25)}
	number := strconv.Itoa
	var headings []string
	switch r.IntN(5) {
	case 0:
		headings = pick(r, []string{"Heads", "Tails"}, []string{"Number of heads", "Number of tails"},
			[]string{"앞면", "뒷면"})
		c.values = func(heads, flips int) []string { return []string{number(heads), number(flips - heads)} }
	case 1:
		headings = pick(r, []string{"Heads", "Flips"}, []string{"up", "n"})
		c.values = func(heads, flips int) []string { return []string{number(heads), number(flips)} }
	case 2:
		headings = []string{pick(r, "Heads", "Number of heads", "Score")}
		c.values = func(heads, _ int) []string { return []string{number(heads)} }
	default:
		labels := pick(r, []string{"T", "H"}, []string{"Tails", "Heads"}, []string{"0", "1"}, []string{"X", "O"})
		headings, c.each = []string{pick(r, "Result", "Tack")}, 1
		c.values = func(heads, _ int) []string { return []string{labels[heads]} }
	}
	c.rows = [][]string{append([]string{"Name"}, headings...)}
	for i := range 4 + r.IntN(20) {
		heads := r.IntN(c.each + 1)
		if i < 4 && c.each == 1 { // so that both labels come twice
			heads = i % 2
		}
		c.heads, c.flips = append(c.heads, heads), append(c.flips, c.each)
		c.rows = append(c.rows, append([]string{"Student " + string(rune('A'+i))}, c.values(heads, c.each)...))
	}
	return c
}

func total(counts []int) (sum int) {
	for _, count := range counts {
		sum += count
	}
	return sum
}

func (c *classTable) addSummaries() {
	heads, flips, count := total(c.heads), total(c.flips), len(c.heads)
	row := func(label string, heads, flips int) []string {
		return append([]string{label}, c.values(heads, flips)...)
	}
	unknown := pick(c.Rand, "Everyone", "Gesamt", "우리 반", "")
	switch c.IntN(5) {
	case 0:
		c.rows = append(c.rows, row(pick(c.Rand, "Total", unknown), heads, flips))
	case 1:
		c.rows = slices.Insert(c.rows, 1, row(pick(c.Rand, "Total", unknown), heads, flips))
	case 2:
		c.rows = append(c.rows, row("Total", heads, flips), row(pick(c.Rand, "Expected", "Theorie"), c.each/2, c.each))
	case 3:
		c.rows = append(c.rows, row("Average", heads/count, c.each), row("Best", slices.Max(c.heads), c.each))
	default:
		c.rows = append(c.rows, row("Max", slices.Max(c.heads), c.each), row("Min", slices.Min(c.heads), c.each))
	}
}

// spoil puts a typo or a missing value in one student's row, which then does not count.
func (c *classTable) spoil() {
	i := c.IntN(len(c.heads))
	c.rows[1+i][1] = pick(c.Rand, "NA", "?", "Haeds", "7o")
	c.heads[i], c.flips[i] = 0, 0
}

func (c *classTable) addColumn() {
	var heading string
	var cell func(row int) string
	switch c.IntN(6) {
	case 0:
		heading, cell = "Section", func(int) string { return "1" }
	case 1:
		heading, cell = "I agree", func(int) string { return "TRUE" }
	case 2:
		heading = pick(c.Rand, "Age", "Total points", "Tack size (mm)")
		cell = func(int) string { return strconv.Itoa(25 + c.IntN(70)) }
	case 3:
		heading, cell = pick(c.Rand, "No", "t"), strconv.Itoa
	case 4:
		heading, cell = "Glasses", func(int) string { return pick(c.Rand, "0", "1") }
	default:
		heading, cell = "Hand", func(int) string { return pick(c.Rand, "left", "right") }
	}
	at := pick(c.Rand, 0, 1, len(c.rows[0]))
	for i, row := range c.rows {
		c.rows[i] = slices.Insert(row, at, cell(i))
	}
	c.rows[0][at] = heading
}

func (c *classTable) text() string {
	var text strings.Builder
	text.WriteString(pick(c.Rand, "", "", "Thumbtack lab\n", "Statistics 101, week 3\n\n", "# recorded on Monday\n"))
	out := csv.NewWriter(&text)
	out.Comma = pick(c.Rand, ',', ';', '\t')
	_ = out.WriteAll(c.rows)
	return text.String()
}

// advice is a run of flags in a refusal.
var advice = regexp.MustCompile(
	`(--(column|tails-column|total-column|lines|rows|head-label) ('[^']*'|[^\s,.]+(,\d[^\s,.]*)*) ?)+`)

// follow reports whether the flags give the right answer, or the advice in
// their refusal leads to it. It also returns what the flags themselves gave.
func (c *classTable) follow(text, flags string, steps int) (right bool, status int, said string) {
	status, stdout, stderr := run("flip --data - --format json "+flags, text)
	if status == exitOK {
		var got struct{ Heads, N int }
		_ = json.Unmarshal([]byte(stdout), &got)
		return got.Heads == total(c.heads) && got.N == total(c.flips), status, fmt.Sprint(got)
	}
	options := slices.DeleteFunc(advice.FindAllString(stderr, -1), func(option string) bool {
		return strings.Contains(option, " or") || strings.Contains(option, " instead")
	})
	if strings.Contains(stderr, "--out-of N") {
		for _, option := range append(slices.Clone(options), "") {
			options = append(options, option+" --out-of "+strconv.Itoa(c.each))
		}
	}
	for _, option := range options {
		if steps > 0 && !right {
			right, _, _ = c.follow(text, flags+" "+option, steps-1)
		}
	}
	return right, status, stderr
}

func TestATableGivesTheRightAnswerOrAdviceThatDoes(t *testing.T) {
	asked := 0
	const tables = 300
	for seed := range uint64(tables) {
		c := newClassTable(rand.New(rand.NewPCG(seed, 0)))
		if c.IntN(3) == 0 && c.each > 1 {
			c.addSummaries()
		} else if c.IntN(3) == 0 {
			c.spoil()
		}
		for range c.IntN(3) {
			c.addColumn()
		}
		text := c.text()
		right, status, said := c.follow(text, "", 4)
		if !right {
			t.Errorf("seed %d: want %d of %d, got %s from\n%s", seed, total(c.heads), total(c.flips), said, text)
		}
		if status != exitOK {
			asked++
		}
	}
	if asked < tables/4 || asked > tables*3/4 {
		t.Errorf("%d of %d tables were asked about, so one of the two paths is hardly tested", asked, tables)
	}
}
