package recorded

import "io"

// Points are pairs of numbers.
type Points struct {
	X, Y         []float64
	XName, YName string
}

// KnownEncoding reports whether name is a value for Options.Encoding.
func KnownEncoding(name string) bool { return name != "" }

// ReadFlips reads flips.
func ReadFlips(io.Reader, Options) (Flips, []Message, error) { return Flips{}, nil, noFlips.with() }

// ReadPoints reads points.
func ReadPoints(io.Reader, Options) (Points, []Message, error) { return Points{}, nil, noPoints.with() }

// ParseSequence reads typed flips.
func ParseSequence(text string) (Flips, error) {
	var b builder
	for _, r := range text {
		if r != 'H' && r != 'T' {
			return Flips{}, badSequence.with(show(string(r)))
		}
		b.add(single(r == 'H'))
	}
	return b.flips(), nil
}
