package recorded

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Vocabularies of headings, as words parted by spaces.
const (
	headsWords   = "h head heads up ups nheads numheads headcount pointup 앞 앞면 위"
	tailsWords   = "t tail tails down downs ntails numtails tailcount pointdown 뒤 뒷면 뒤면 아래"
	flipsWords   = "flips tosses throws flicks trials spins drops attempts nflips ntosses 횟수 시행 던진"
	totalWords   = "n total totals sum size 총 합계 총계 계 합 전체"
	runningWords = "cum cumul cumulative cumsum running far accumulated 누적 누계"
	derivedWords = "percent percentage pct p prop proportion fraction frac rate ratio share prob probability " +
		"relative rel mle map estimate mean average avg expected predicted guess diff difference excess streak " +
		"비율 확률 퍼센트 백분율 상대 평균 기대 예상"
	weightWords = "count counts frequency freq times tally 도수 빈도 개수"
	indexWords  = "# no nr num number id index idx i row obs observation point unnamed 번호 순번 연번 순서 회차 학번"
	labelWords  = "name student group team trial toss flip throw round run day session section 이름 학생 조 모둠"
	titleWords  = "result results outcome outcomes landed coin tack lab experiment data or and vs 결과"
	koreanParts = "앞면 뒷면 뒤면 앞 뒤 누적 누계 비율 확률 퍼센트 백분율 상대 평균 기대 예상 횟수 시행 던진 번호 합계 전체"
)

// among reports whether word is in a vocabulary.
func among(word, vocabulary string) bool {
	for known := range strings.SplitSeq(vocabulary, " ") {
		if known == word {
			return true
		}
	}
	return false
}

// fold removes differences of case, width and Unicode composition.
func fold(text string) string {
	if !isASCII(text) {
		text = norm.NFKC.String(text)
	}
	return strings.ToLower(trim(text))
}

// withoutUnit folds a heading and drops what follows it in brackets.
func withoutUnit(heading string) string {
	heading = fold(heading)
	if i := strings.IndexAny(heading, "(["); i > 0 {
		heading = heading[:i]
	}
	return strings.Trim(heading, " *:.")
}

func isHeadingWord(cell string) bool {
	word := withoutUnit(cell)
	return among(word, labelWords) || among(word, titleWords)
}

func isIndexName(heading string) bool {
	words := wordsOf(heading)
	return heading == "" || heading == "#" || slices.ContainsFunc(words, func(w string) bool { return among(w, indexWords) })
}

func isUnit(cell string) bool {
	const units = "- % s ms sec min h hr m cm mm km g mg kg n v mv a ma k j w hz pa kpa l ml °c °f c m/s unit units " +
		"count counts times pcs seconds minutes hours meters metres grams 회 개 번"
	return isBracketed(cell) || among(fold(cell), units)
}

func isBracketed(cell string) bool { return strings.IndexAny(cell, "([") == 0 }

// wordsOf splits a heading at punctuation, at digits, inside camelCase and
// around the Korean words that matter.
func wordsOf(heading string) []string {
	var b strings.Builder
	var prev rune
	for text := norm.NFKC.String(heading[:min(len(heading), 256)]); text != ""; {
		r, size := utf8.DecodeRuneInString(text)
		piece, korean := text[:size], false
		for part := range strings.SplitSeq(koreanParts, " ") {
			if korean = size > 1 && strings.HasPrefix(text, part); korean {
				piece = part
				break
			}
		}
		switch {
		case korean:
			b.WriteString(" " + piece + " ")
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			b.WriteByte(' ')
		case unicode.IsUpper(r) && unicode.IsLower(prev), unicode.IsDigit(r) != unicode.IsDigit(prev):
			b.WriteString(" " + piece)
		default:
			b.WriteString(piece)
		}
		prev, text = r, text[len(piece):]
	}
	return strings.Fields(strings.ToLower(b.String()))
}

// A role is what a column counts.
type role int

const (
	noRole role = iota
	headsRole
	tailsRole
	totalRole
)

// A heading is what the name of a column says about it.
type heading struct {
	role    role
	rank    int    // the plainer the name, the higher
	running bool   // it holds running totals
	perRow  bool   // it does not
	derived bool   // it holds a percentage or the like
	weight  bool   // it may say how often its row happened
	rest    string // the other words: "penny" in "penny heads"
}

func parseHeading(cell string) heading {
	words := wordsOf(cell)
	has := func(vocabulary string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return among(w, vocabulary) })
	}
	heads, tails := has(headsWords), has(tailsWords)
	flips := has(flipsWords) && !has("번호") || has("flip toss throw") && has("count times")
	total := flips || has(totalWords)
	h := heading{
		rank:    2,
		running: has(runningWords),
		perRow:  slices.Equal(words[max(0, len(words)-2):], []string{"in", "row"}),
		derived: has(derivedWords) || strings.ContainsAny(cell, "%％") || heads != tails && total && strings.Contains(cell, "/"),
		weight:  has(weightWords),
	}
	h.rest = strings.Join(slices.DeleteFunc(slices.Clone(words), func(w string) bool {
		return among(w, headsWords+" "+tailsWords+" "+flipsWords+" "+totalWords)
	}), " ")
	switch {
	case h.derived || strings.Contains(cell, "="): // "1=heads" is a legend
	case heads && !tails:
		h.role = headsRole
	case tails && !heads:
		h.role = tailsRole
	case total || heads && strings.Contains(cell, "+"):
		h.role = totalRole
	}
	switch {
	case h.running:
		h.rank = 0
	case len(words) == 1 || h.role == totalRole && h.rest == "":
		h.rank = 3
	case h.role == totalRole && !flips:
		h.rank = 1
	}
	return h
}

// oneIsTails reports whether a heading makes 1 and true mean tails, as "Tails"
// and "result (0 = heads)" do.
func oneIsTails(cell string) bool {
	words := wordsOf(cell)
	if at := slices.IndexFunc(words, func(w string) bool { return w == "0" || w == "1" }); at >= 0 && strings.ContainsAny(cell, "=:") {
		// The side comes before its digit in "tails=1", and else after it.
		sides := slices.Concat(words[max(at-1, 0):at], words[at+1:min(at+2, len(words))])
		for _, side := range sides {
			if among(side, headsWords+" "+tailsWords) {
				return among(side, tailsWords) == (words[at] == "1")
			}
		}
	}
	return parseHeading(cell).role == tailsRole
}

// A summary is a row that is about the other rows.
type summary int

const (
	notSummary summary = iota
	totalsRow
	statisticRow // a mean or a percentage
)

// summaryOf tells a summary by its label, which it also returns.
func summaryOf(r row) (summary, string) {
	for _, cell := range r.cells[:min(len(r.cells), 32)] {
		if cell == "" || len(cell) > 32 || isDigit(cell[0]) || len(cell) == 1 && cell != "%" {
			continue
		}
		name := withoutUnit(cell)
		if strings.HasPrefix(name, "total ") || strings.HasSuffix(name, " total") || strings.HasSuffix(name, "합계") {
			return totalsRow, cell
		}
		switch name {
		case "total", "totals", "subtotal", "sub-total", "sum", "σ", "all", "overall",
			"합 계", "총계", "총합", "총", "계", "합", "소계", "전체":
			return totalsRow, cell
		case "mean", "average", "avg", "median", "sd", "stdev", "%", "percent", "percentage", "proportion",
			"fraction", "relative frequency", "probability", "mle", "평균", "비율", "백분율", "상대도수", "표준편차":
			return statisticRow, cell
		}
	}
	return notSummary, ""
}
