package recorded

import "testing"

func TestRanges(t *testing.T) {
	some, ok := ParseRanges("12, 2-9,10,20-")
	if !ok || some.String() != "2-10,12,20-" || some.Without(Ranges{{5, 5}, {12, 30}}).String() != "2-4,6-10,31-" {
		t.Errorf("got %v", some)
	}
	for _, text := range []string{"", "0", "3-2", "-4", "a", "1,,2", "9999999999"} {
		if _, ok := ParseRanges(text); ok {
			t.Errorf("%q was taken", text)
		}
	}
}
