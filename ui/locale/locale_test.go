package locale

import (
	"math"
	"os"
	"testing"
)

func TestNumbers(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Count(1e12), "1,000,000,000,000"},
		{Exact(1e-7), "1e-7"},
		{Fixed(-1234.5, 1), "−1,234.5"},
		{Fixed(-0.0001, 2), "0.00"},
		{Digits(0.99996, 3), "1.00"},
		{Digits(-3.21e-9, 2), "−3.2e−9"},
		{Digits(math.NaN(), 3), "–"},
		{Digits(math.Inf(1), 3), "∞"},
		{Brief(1234567), "1.2e6"},
		{Chance(0.9996, 3), "0.9996"},
		{Chance(1-1e-12, 7), "0.9999999999990"},
		{Chance(2e-12, 12), "2.0e−12"},
		{Percent(0.9996), "99.96%"},
		{Percent(1e-9), "<0.0001%"},
		{Percent(0.00525001), "0.53%"},
		{Percent(1), "100%"},
		{Level(0.05), "95%"},
		{Level(1e-12), "99.9999999999%"},
		{FromLog(-1000), "5.1e−435"},
		{Power(-12), "10⁻¹²"},
		{ASCII("2·exp(−2Nε²) ≤ δ, 10⁻¹²"), "2*exp(-2N epsilon^2) <= delta, 10^-12"},
	} {
		if c.got != c.want {
			t.Errorf("got %s, want %s", c.got, c.want)
		}
	}
}

func TestUsersTextIsInert(t *testing.T) {
	if got, want := Quote("압정\x1b[31m\n\u202e"), `"압정\x1b[31m\n\u202e"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLocalePrecedence(t *testing.T) {
	for _, c := range []struct {
		env  map[string]string
		want Lang
	}{
		{map[string]string{"LANG": "ko_KR.UTF-8"}, Korean},
		{map[string]string{"LANG": "ko_KR.UTF-8", "LC_ALL": "C"}, English},
		{map[string]string{"LANG": "en_US", "LC_MESSAGES": "ko"}, Korean},
		{map[string]string{"LANG": "kok_IN"}, English},
		{map[string]string{"LANGUAGE": "fr:ko:en", "LC_ALL": "en_US.UTF-8"}, Korean},
		{map[string]string{"LANGUAGE": "en_GB:ko", "LANG": "ko_KR"}, English},
		{map[string]string{"LANGUAGE": "fr", "LANG": "ko_KR"}, Korean},
		{map[string]string{"LANGUAGE": "ko", "LC_ALL": "C"}, English},
	} {
		if got := FromEnv(func(name string) string { return c.env[name] }); got != c.want {
			t.Errorf("%v: got %s", c.env, got)
		}
	}
}

func TestArgumentsAreTranslatedToo(t *testing.T) {
	_, missing := os.Open("no such file")
	got := Korean.Error(Say("%s: %s", Text("standard input"), missing))
	if want := "표준 입력: 그런 파일이나 폴더가 없습니다"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
