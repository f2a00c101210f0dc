package locale

import (
	_ "embed" // for the catalogue
	"strings"
	"sync"
)

// The catalogue is pairs of lines, English then Korean, with a blank line
// between pairs. The Korean is model-translated.
//
//go:embed korean.txt
var catalogue string

var korean = sync.OnceValue(func() map[Text]string {
	pairs := map[Text]string{}
	for pair := range strings.SplitSeq(strings.TrimSpace(catalogue), "\n\n") {
		english, translated, _ := strings.Cut(pair, "\n")
		pairs[Text(english)] = translated
	}
	return pairs
})
