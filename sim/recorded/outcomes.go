package recorded

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// ParseSequence reads flips typed in any case, run together or separated:
// H/T, heads/tails, up/down, 1/0, true/false, 앞/뒤 or 앞면/뒷면. Text with no
// flips in it gives the empty record.
func ParseSequence(text string) (Flips, error) {
	var s scan
	if !standard.scan(text, &s) {
		return Flips{}, badSequence.with(show(s.fault))
	}
	var b builder
	for _, head := range s.heads {
		b.add(single(head))
	}
	return b.flips(), nil
}

// A family is a set of labels that may be mixed. Mixing families is refused,
// since in "1 H 2 T" the 1 is no flip, and beside false a T is no tail.
type family uint8

const (
	wordFamily family = iota + 1
	digitFamily
	truthFamily
)

// A label is one way to write an outcome, in folded form.
type label struct {
	text   string
	head   bool
	family family
}

// A lexicon lists labels in pairs, heads first, longer ones before their prefixes.
type lexicon []label

var standard = lexicon{
	{"1", true, digitFamily}, {"0", false, digitFamily},
	{"true", true, truthFamily}, {"false", false, truthFamily},
	{"heads up", true, wordFamily}, {"tails up", false, wordFamily},
	{"heads", true, wordFamily}, {"tails", false, wordFamily},
	{"head", true, wordFamily}, {"tail", false, wordFamily},
	{"h", true, wordFamily}, {"t", false, wordFamily},
	{"up", true, wordFamily}, {"down", false, wordFamily},
	{"앞면", true, wordFamily}, {"뒷면", false, wordFamily},
	{"앞", true, wordFamily}, {"뒤", false, wordFamily},
}

// A scan holds the flips found in a piece of text.
type scan struct {
	heads  []bool
	family family
	run    int    // the most flips written with nothing between them
	fault  string // what is not a flip
	mixed  bool   // the fault is a flip of another family
}

// scan reads text into s, reusing its storage, and reports whether all of it
// is flips and separators.
func (x lexicon) scan(text string, s *scan) bool {
	s.heads, s.family, s.run, s.mixed = s.heads[:0], 0, 0, false
	if l := x.whole(text); l != nil { // most cells are one label, and a user's may hold separators
		s.heads, s.family, s.run = append(s.heads, l.head), l.family, 1
		return true
	}
	for token := range strings.FieldsFuncSeq(text, partsFlips) {
		if !x.scanToken(token, s) {
			return false
		}
	}
	return true
}

// whole is the label that is all of text, in any case, or nil.
func (x lexicon) whole(text string) *label {
	for i := range x {
		if l := &x[i]; len(l.text) == len(text) && (text[0]^l.text[0])&^0x20 == 0 &&
			(l.text == text || strings.EqualFold(l.text, text)) {
			return l
		}
	}
	return nil
}

func partsFlips(r rune) bool {
	switch r {
	case ',', ';', '|', '"', '\'', '[', ']', '(', ')', '{', '}', '，', '、', '；', '·', '“', '”', '‘', '’':
		return true
	}
	return isBlank(r)
}

// scanToken reads flips run together or joined by marks, as in H-T-H. Marks
// also make numbers and dates, so they may join only single digits.
func (x lexicon) scanToken(token string, s *scan) bool {
	text := fold(token)
	if whole, zeros, ok := strings.Cut(strings.TrimSuffix(text, "e+00"), "."); ok && len(whole) == 1 && strings.Trim(zeros, "0") == "" {
		text = whole // 1.0
	}
	s.fault = token
	run, longest, marked := 0, 0, false
	for rest := text; rest != ""; {
		l := x.prefix(rest)
		if l == nil {
			mark, size := utf8.DecodeRuneInString(rest)
			if !strings.ContainsRune("-–/._>→", mark) || len(s.heads) == 0 && len(text) == size {
				s.fault = x.faultIn(token, mark)
				return false
			}
			if s.family != wordFamily && (mark == '.' && len(rest) > 1 || rest == text) || isDigit(text[len(text)-1]) && rest == text {
				return false
			}
			rest, run, marked = rest[size:], 0, marked || len(rest) > size
			continue
		}
		if s.mixed = s.family != 0 && s.family != l.family; s.mixed {
			return false
		}
		s.heads, s.family, rest = append(s.heads, l.head), l.family, rest[len(l.text):]
		run++
		longest = max(longest, run)
	}
	s.run = max(s.run, longest)
	return !marked || longest <= 1 || s.family != digitFamily
}

func (x lexicon) prefix(text string) *label {
	for i := range x {
		if l := &x[i]; l.text[0] == text[0] && strings.HasPrefix(text, l.text) {
			return l
		}
	}
	return nil
}

// faultIn picks the stray character out of a run such as HHXT. Any other token
// is at fault as a whole.
func (x lexicon) faultIn(token string, stray rune) string {
	if x.nearlyFlips(token) {
		for _, r := range token {
			if fold(string(r)) == string(stray) {
				return string(r)
			}
		}
	}
	return token
}

// nearlyFlips reports whether over half the characters of text are flips.
func (x lexicon) nearlyFlips(text string) bool {
	flips, others := 0, 0
	for _, r := range fold(text) {
		if x.prefix(string(r)) != nil {
			flips++
		} else if !partsFlips(r) {
			others++
		}
	}
	return flips > others
}

// familyOf returns the family of the flips in a cell, or 0 if it is not flips.
func (x lexicon) familyOf(cell string) family {
	var s scan
	if !x.scan(cell, &s) {
		return 0
	}
	return s.family
}

func (x lexicon) kindOf(cell string) byte {
	switch f := x.familyOf(cell); {
	case f == wordFamily:
		return flipKind
	case f != 0 || isNumber(cell):
		return numberKind
	}
	return textKind
}

func (x lexicon) index(text string) int {
	return slices.IndexFunc(x, func(l label) bool { return l.text == text })
}

func isValue(cell string) bool    { return standard.kindOf(cell) != textKind }
func isFlipWord(cell string) bool { return standard.kindOf(cell) == flipKind }
