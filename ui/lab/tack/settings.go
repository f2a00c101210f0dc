package tack

import (
	"thumbtack/sim/recorded"
	"thumbtack/ui/lab/setting"
	"thumbtack/ui/locale"
)

// LongestSpelt is the most flips that a replay line spells out. Every shell
// takes a line of that length.
const LongestSpelt = 4000

// Thetas is the values of a θ.
var Thetas = setting.Range{
	High:  1,
	Steps: []float64{0, 0.001, 0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 0.999, 1},
}

// ThetaSetting is a true θ that is never hidden.
func ThetaSetting(theta *float64) setting.Setting {
	return setting.Setting{Flag: "theta", Label: "θ*", Help: "the tack's true θ*", Value: setting.Number(theta, Thetas)}
}

// Sequence is a record spelt out, such as HHTHT.
func Sequence(record *recorded.Flips) setting.Value {
	return setting.Value{
		Allowed: locale.Say("flips such as HHTHT"),
		Get:     func() string { return Sample{Record: *record}.Latest(record.Len(), LongestSpelt) },
		Set: func(text string) error {
			flips, stray := recorded.ParseSequence(text)
			if stray != "" {
				return locale.Say("%s is not a flip; use H/T, heads/tails, up/down, 1/0 or true/false", locale.Quote(stray))
			}
			*record = flips
			return nil
		},
	}
}
