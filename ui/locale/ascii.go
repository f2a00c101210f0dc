package locale

import (
	"strings"
	"unicode"
)

// spellings is the ASCII for every symbol in our text. Those of one character
// also serve for the cells of a plot.
var spellings = map[rune]string{
	'θ': "theta", 'ε': "epsilon", 'δ': "delta", 'α': "alpha", 'β': "beta", 'λ': "lambda", 'σ': "sigma",
	'∝': " is proportional to ", '÷': "/", '□': "@",
	'π': "pi", 'Σ': "sum ", '√': "sqrt", '∞': "inf", '≤': "<=", '≥': ">=", '±': "+/-",
	'−': "-", '–': "-", '×': "x", '·': "*", '½': "1/2", '…': "...", '‹': "<", '›': ">",
	'←': "<", '→': ">", '↑': "^", '↓': "v",
	'●': "O", '◆': "#", '★': "*", '▼': "V", '■': "B", '✕': "X", '○': "o", '•': "o", '∙': ".", '▸': ">",
	'─': "-", '━': "=", '│': "|", '┃': "|", '╎': ":", '┊': ":", '╌': "-", '▔': " ",
	'╭': ".", '╮': ".", '╰': "'", '╯': "'", '└': "+", '┤': "+", '┬': "+", '┼': "+", '▀': "=", '╹': "|",
	'∏': "product ", '≈': "~", '✓': "+", '\u0302': "-hat", '▐': "|", '▲': "A",
	'░': ":", '▁': "_", '▂': "_", '▃': "_", '▄': "=", '▅': "=", '▆': "#", '▇': "#", '█': "#", '▒': "%",
}

// ASCII spells out the symbols in s, for terminals that draw Greek letters wide.
// Letters of other scripts stay, and so do words in Greek.
func ASCII(s string) string {
	isOtherGreek := func(r rune) bool { return unicode.Is(unicode.Greek, r) && spellings[r] == "" }
	var b strings.Builder
	for word := range strings.SplitAfterSeq(s, " ") {
		if strings.ContainsFunc(word, isOtherGreek) {
			b.WriteString(word)
		} else {
			spellOut(&b, word)
		}
	}
	return b.String()
}

func spellOut(b *strings.Builder, word string) {
	last := ' '
	for _, r := range word {
		spelling, isSymbol := spellings[r]
		switch {
		case isRaised(r):
			if !isRaised(last) {
				b.WriteByte('^')
			}
			b.WriteRune(lower(r))
		case isSymbol:
			if needsSpace(last, r) {
				b.WriteByte(' ')
			}
			b.WriteString(spelling)
		default:
			b.WriteRune(r)
		}
		last = r
	}
}

// needsSpace reports whether r is a Greek letter that multiplies what is before
// it, as in Nε, which is spelled "N epsilon".
func needsSpace(before, r rune) bool {
	greek := 'α' <= r && r <= 'ω'
	return greek && (before == 'N' || before == 'λ' || isRaised(before))
}

// ASCIIGlyph is the one ASCII character for a cell of a plot.
func ASCIIGlyph(r rune) rune {
	if spelling, ok := spellings[r]; ok {
		return rune(spelling[0])
	}
	return r
}
