package recorded

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// labels is the ways to write the two outcomes, folded. The first of each side is its name.
type labels struct {
	heads, tails []string
}

// The documented labels. One file keeps to one of these.
var (
	inWords = labels{
		heads: []string{"h", "heads", "head", "heads up", "up", "앞", "앞면"},
		tails: []string{"t", "tails", "tail", "tails up", "down", "뒤", "뒷면"},
	}
	inDigits      = labels{heads: []string{"1"}, tails: []string{"0"}}
	inTruthValues = labels{heads: []string{"true"}, tails: []string{"false"}}
	knownLabels   = []labels{inWords, inDigits, inTruthValues}
)

func (l labels) has(label string) bool {
	return slices.Contains(l.heads, label) || slices.Contains(l.tails, label)
}

func (l labels) areDigits() bool { return l.has("1") && l.has("0") }

// withHeads is the same labels, turned round if need be so that one of them is heads.
func (l labels) withHeads(label string) labels {
	if slices.Contains(l.tails, label) {
		return labels{heads: l.tails, tails: l.heads}
	}
	return l
}

// punctuation may stand between flips.
const punctuation = `,;:|/[]()'"`

// wholeFloat is a 1 or a 0 as numpy writes it.
var wholeFloat = regexp.MustCompile(`\b([01])\.0*(e\+0+)?($|[^0-9.])`)

// spell is a text's flips in H and T, with ? for a missing one. If it meets
// something else, it returns that as stray.
func (l labels) spell(text string) (letters, stray string) {
	text = fold(text)
	head, tail := l.heads[0], cellAt(l.tails, 0)
	if len(text) > 2 && len(head) == 1 && len(tail) == 1 && strings.Trim(text, head+tail) == "" {
		return strings.NewReplacer(head, "H", tail, "T").Replace(text), "" // the quick way through a long run
	}
	if l.areDigits() && strings.Contains(text, ".") {
		text = wholeFloat.ReplaceAllString(text, "$1$3")
	}
	var spelt strings.Builder
	for at := 0; at < len(text); {
		letter, size := l.next(text, at)
		if size == 0 {
			return "", wordAround(text, at)
		}
		spelt.WriteString(letter)
		at += size
	}
	return spelt.String(), ""
}

// next is the longest label at a place in the text, or else whatever may be passed over there.
func (l labels) next(text string, at int) (letter string, size int) {
	rest := text[at:]
	heads, tails := longestPrefix(rest, l.heads), longestPrefix(rest, l.tails)
	r, size := utf8.DecodeRuneInString(rest)
	isFullStop := r == '.' && !l.areDigits() && at > 0 && text[at-1] != '.'
	isDash := r == '-' && isHyphen(text, at)
	switch {
	case heads > tails:
		return "H", heads
	case tails > heads:
		return "T", tails
	case partsFlips(r), isFullStop, isDash:
		return "", size
	}
	return "?", missingAt(text, at)
}

// missingAt is the length of the word for a missing value that stands alone at a place in the text, or 0.
func missingAt(text string, at int) int {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	for _, word := range missingValues {
		rest, isThere := strings.CutPrefix(text[at:], word)
		after, _ := utf8.DecodeRuneInString(rest)
		standsAlone := (at == 0 || partsFlips(before)) && (rest == "" || partsFlips(after))
		if isThere && standsAlone && word != "" {
			return len(word)
		}
	}
	return 0
}

func longestPrefix(text string, labels []string) int {
	longest := 0
	for _, label := range labels {
		if label[0] == text[0] && strings.HasPrefix(text, label) {
			longest = max(longest, len(label))
		}
	}
	return longest
}

func partsFlips(r rune) bool { return strings.ContainsRune(punctuation, r) || isBlank(r) }

// isHyphen tells the dashes of "H-T" and "H - T" from a minus sign.
func isHyphen(text string, at int) bool {
	return at > 0 && at+1 < len(text) && partsFlips(rune(text[at-1])) == partsFlips(rune(text[at+1]))
}

// wordAround is the word that holds a place in the text, or its nearest part if it is long.
func wordAround(text string, at int) string {
	const reach = 20
	before, after := text[max(0, at-reach):at], text[at:min(len(text), at+reach)]
	isInWord := func(r rune) bool { return !partsFlips(r) }
	start := strings.TrimPrefix(before, strings.TrimRightFunc(before, isInWord))
	end := strings.TrimSuffix(after, strings.TrimLeftFunc(after, isInWord))
	return strings.ToValidUTF8(start+end, "")
}

// spells reports whether a text holds flips and nothing else.
func (l labels) spells(text string) bool {
	letters, _ := l.spell(text)
	return strings.ContainsAny(letters, "HT")
}

// labelsOf is the labels that most of the texts are written in: documented ones
// or, given the label for heads, that and the commonest other.
func labelsOf(texts []string, head string) (labels, bool) {
	head = fold(head)
	var best labels
	most := 0
	for _, l := range slices.Concat(knownLabels, ownLabels(texts, head)) {
		spelt := len(where(texts, l.spells))
		if spelt > most && (head == "" || l.has(head)) {
			best, most = l.withHeads(head), spelt
		}
	}
	return best, most > 0 && 2*most >= len(texts)
}

func isWritten(texts []string, head string) bool {
	_, ok := labelsOf(texts, head)
	return ok
}

// areOwn reports whether the labels are none of the documented ones.
func (l labels) areOwn() bool {
	both := slices.Concat(l.heads, l.tails)
	return !slices.ContainsFunc(knownLabels, func(known labels) bool { return all(both, known.has) })
}

// ownLabels is the pairs that head makes with the commonest other letter, word or text.
func ownLabels(texts []string, head string) []labels {
	texts = mapped(texts, fold)
	slices.Reverse(texts) // so that a heading loses a tie
	words := strings.FieldsFunc(strings.Join(texts, " "), partsFlips)
	letters := strings.Split(strings.Join(where(words, func(word string) bool { return !isNumber(word) }), ""), "")
	var pairs []labels
	for _, parts := range [][]string{letters, words, texts} {
		others := where(byFrequency(parts), func(part string) bool { return part != head && isPresent(part) })
		if head != "" && slices.Contains(parts, head) {
			pairs = append(pairs, labels{heads: []string{head}, tails: others[:min(len(others), 1)]})
		}
	}
	return pairs
}

// ParseSequence reads flips such as "HHTHT", "heads tails" or "101". If it meets
// something else, it returns that as stray.
func ParseSequence(text string) (flips Flips, stray string) {
	l, ok := labelsOf([]string{text}, "")
	if !ok {
		l = inWords
	}
	letters, stray := l.spell(text)
	if strings.Contains(letters, "?") {
		stray = text
	}
	var record builder
	record.addLetters(letters, unknownName)
	return record.flips(), asWritten(stray, text)
}
