package decimal

import "testing"

func TestNumbersAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]float64{
		"0.5": 0.5, ".5": 0.5, "760.": 760, "1e6": 1e6, " −1 ": -1, "１２": 12, "+3": 3,
		"1,000,000": 1e6, "1 234.5": 1234.5, "1’234": 1234, "2\u00a0000": 2000,
	} {
		if got, ok := WithPoint(text); !ok || got != want {
			t.Errorf("WithPoint(%q) = %v, %v", text, got, ok)
		}
	}
	for text, want := range map[string]float64{"0,5": 0.5, "2.345,5": 2345.5, "1.234": 1234, "1,5E-3": 0.0015} {
		if got, ok := WithComma(text); !ok || got != want {
			t.Errorf("WithComma(%q) = %v, %v", text, got, ok)
		}
	}
}

func TestWhatIsNoNumber(t *testing.T) {
	texts := []string{
		"", "-", "e", "0,5", "0,500", "1,23", "1,234 567", "0x10", "1_0", "Inf", "NaN", "1e999", "9,500E+02",
	}
	for _, text := range texts {
		if got, ok := WithPoint(text); ok {
			t.Errorf("WithPoint(%q) = %v", text, got)
		}
	}
	for _, text := range []string{"0.5", "1,", "1,2,3"} {
		if got, ok := WithComma(text); ok {
			t.Errorf("WithComma(%q) = %v", text, got)
		}
	}
}
