package locale

import (
	"go/constant"
	"maps"
	"os"
	"path/filepath"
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

var blank = regexp.MustCompile(`%(\[(\d)\])?s`)

// blanks is what a text has filled in: its arguments by number.
func blanks(text string) (all []string) {
	next := 1
	for _, match := range blank.FindAllStringSubmatch(text, -1) {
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

// avoided is wording that misleads a Korean reader, with what to write.
var avoided = map[string]string{
	`은\(는\)|이\(가\)|을\(를\)|\(으\)로`: "the variable last, where it needs no particle",
	`사전 확률[^)]|[^대] 사후 확률`:        "사전 분포 and 사후 분포",
	`오차 한계`:                       "확률 상한, since that means the margin ε",
	`시험`:                          "테스트",
	`하나 빼기`:                       "교차 검증(LOO)",
	`약속`:                          "보장",
	`엿보`:                          "중간 확인",
	`정칙화`:                         "정규화",
	`미래의 시행`:                      "새 데이터",
	`과(소)?적합(하|합)`:                "과적합되다",
	`수업`:                          "강의, as in 1강",
	`[ .][0-9a-z][을를] (누|눌)`:      "키 after a key's name",
}

func TestKoreanKeepsToItsTerms(t *testing.T) {
	paths, _ := filepath.Glob("../lesson/ko/*.md")
	for _, path := range append(paths, "korean.txt", "../../docs/README.ko.md") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for pattern, better := range avoided {
			if found := regexp.MustCompile(".*(" + pattern + ").*").Find(text); found != nil {
				t.Errorf("%s: %s: write %s", path, found, better)
			}
		}
	}
}
