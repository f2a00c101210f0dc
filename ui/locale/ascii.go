package locale

import "strings"

// spellings is the ASCII for every symbol in our text. Those of one character
// also serve for the cells of a plot.
var spellings = map[rune]string{
	'θ': "theta", 'ε': "epsilon", 'δ': "delta", 'α': "alpha", 'β': "beta", 'λ': "lambda", 'σ': "sigma",
	'π': "pi", 'Σ': "sum ", '√': "sqrt", '∞': "inf", '≤': "<=", '≥': ">=", '±': "+/-",
	'−': "-", '–': "-", '×': "x", '·': "*", '½': "1/2", '…': "...", '‹': "<", '›': ">",
	'←': "<", '→': ">", '↑': "^", '↓': "v",
	'●': "O", '◆': "#", '★': "*", '▼': "V", '■': "B", '✕': "X", '○': "o", '•': "o", '∙': ".", '▸': ">",
	'─': "-", '━': "=", '│': "|", '┃': "|", '╎': ":", '┊': ":", '╌': "-", '▔': " ",
	'╭': ".", '╮': ".", '╰': "'", '╯': "'", '└': "+", '┤': "+", '┬': "+", '┼': "+", '▀': "=", '╹': "|",
	'░': ":", '▁': "_", '▂': "_", '▃': "_", '▄': "=", '▅': "=", '▆': "#", '▇': "#", '█': "#", '▒': "%",
}

// ASCII spells out the symbols in s, for terminals that draw Greek letters wide.
// Letters of other scripts stay.
func ASCII(s string) string {
	var b strings.Builder
	inPower, last := false, ' '
	for _, r := range s {
		spelling, known := spellings[r]
		power := strings.IndexRune(raised, r)
		switch {
		case power >= 0:
			if !inPower {
				b.WriteByte('^')
			}
			b.WriteByte(lowered[len([]rune(raised[:power]))])
		case !known:
			b.WriteRune(r)
		default:
			if 'α' <= r && r <= 'ω' && (last == 'N' || last == 'λ' || inPower) {
				b.WriteByte(' ') // Nε is "N epsilon"
			}
			b.WriteString(spelling)
		}
		inPower, last = power >= 0, r
	}
	return b.String()
}

// ASCIIGlyph is the one ASCII character for a cell of a plot.
func ASCIIGlyph(r rune) rune {
	if spelling, ok := spellings[r]; ok {
		return rune(spelling[0])
	}
	return r
}
