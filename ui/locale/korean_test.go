package locale

import (
	"go/constant"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/tools/go/packages"
)

// texts is every constant in the program that is used as a Text.
func texts(t *testing.T) []Text {
	t.Helper()
	const mode = packages.NeedName | packages.NeedTypes | packages.NeedSyntax | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Mode: mode}, "thumbtack/...")
	faults := packages.PrintErrors(loaded)
	if err != nil || faults > 0 {
		t.Fatal("the program does not load:", err)
	}
	found := map[Text]bool{}
	for _, pkg := range loaded {
		for _, expr := range pkg.TypesInfo.Types {
			isText := expr.Type.String() == "thumbtack/ui/locale.Text"
			if isText && expr.Value != nil {
				found[Text(constant.StringVal(expr.Value))] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(found))
}

var blank = regexp.MustCompile(`%(\[(\d)\])?s|\{[a-z_-]+\}`)

// blanks is what a text has filled in: its arguments by number, and a lesson's names.
func blanks(text string) (all []string) {
	next := 1
	for _, match := range blank.FindAllStringSubmatch(text, -1) {
		if match[0][0] == '{' {
			all = append(all, match[0])
			continue
		}
		if match[2] != "" {
			next, _ = strconv.Atoi(match[2])
		}
		all = append(all, strconv.Itoa(next))
		next++
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func TestEveryTextHasKorean(t *testing.T) {
	unused := maps.Clone(korean())
	for _, english := range texts(t) {
		delete(unused, english)
		translated := korean()[english]
		hasWords := strings.ContainsFunc(blank.ReplaceAllString(string(english), ""), unicode.IsLetter)
		switch {
		case !hasWords: // there is nothing to translate
		case translated == "":
			t.Errorf("missing: %s", english)
		case !slices.Equal(blanks(string(english)), blanks(translated)):
			t.Errorf("other blanks: %s\n%s", english, translated)
		}
		if spelled := ASCII(string(english)); strings.ContainsFunc(spelled, func(r rune) bool { return r > '~' }) {
			t.Errorf("not ASCII: %s", spelled)
		}
	}
	for english := range unused {
		t.Errorf("unused: %s", english)
	}
}
