package lesson

import (
	"math"
	"regexp"
	"strings"
	"unicode"

	"thumbtack/sim/decimal"
	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// formula works out arithmetic as it reads it:
//
//	sum     = product, then any number of + or − and a product
//	product = power, then any number of * or / and a power
//	power   = − and a power, or an atom that may have % or ^ and a power after it
//	atom    = a number, a name, a name[sum], a function(sum, …) or a (sum)
type formula struct {
	scope
	tokens []string // those not yet read
	err    error    // the first
}

// scope is what a formula can use besides numbers and the usual functions. Either may be nil.
type scope struct {
	lookUp func(name string) ([]float64, error)
	random func(low, high int64) int64
}

const longestFormula = 200 // tokens

var (
	token = regexp.MustCompile(`(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|[\pL_][\pL\d_]*|\S`)
	signs = strings.NewReplacer("−", "-", "×", "*", "·", "*", "÷", "/")

	functions = map[string]func(float64) float64{
		"ln": math.Log, "exp": math.Exp, "sqrt": math.Sqrt, "abs": math.Abs, "ceil": math.Ceil,
	}
)

// evaluate gives NaN, and no error, for a formula that uses a value that is undefined.
func (s scope) evaluate(text string) (float64, error) {
	f := formula{scope: s, tokens: token.FindAllString(signs.Replace(text), longestFormula+1)}
	if len(f.tokens) > longestFormula {
		return math.NaN(), locale.Say("the formula %s is too long", locale.Quote(text))
	}
	value := f.sum()
	f.expect("")
	if f.err != nil {
		return math.NaN(), locale.Say("in %s, %s", locale.Quote(text), f.err)
	}
	return value, nil
}

// next is "" at the end.
func (f *formula) next() string {
	if len(f.tokens) == 0 {
		return ""
	}
	return f.tokens[0]
}

func (f *formula) take() string {
	taken := f.next()
	f.tokens = f.tokens[min(len(f.tokens), 1):]
	return taken
}

func (f *formula) fail(t locale.Text, args ...any) {
	if f.err == nil {
		f.err = locale.Say(t, args...)
	}
	f.tokens = nil
}

func (f *formula) refuse(found string) {
	switch {
	case found == "":
		f.fail("something is missing at the end")
	case found == "(" || isName(found):
		f.fail("%s is out of place; to multiply, write *", locale.Quote(found))
	default:
		f.fail("%s is out of place", locale.Quote(found))
	}
}

func isName(token string) bool {
	return strings.ContainsFunc(token, unicode.IsLetter)
}

func (f *formula) expect(wanted string) {
	found := f.take()
	if found != wanted {
		f.refuse(found)
	}
}

func (f *formula) sum() float64 {
	value := f.product()
	for f.next() == "+" || f.next() == "-" {
		sign := f.take()
		if sign == "+" {
			value += f.product()
		} else {
			value -= f.product()
		}
	}
	return value
}

func (f *formula) product() float64 {
	value := f.power()
	for f.next() == "*" || f.next() == "/" {
		sign := f.take()
		if sign == "*" {
			value = float64(value * f.power()) // not fused with a sum, so that every platform agrees
		} else {
			value /= f.power()
		}
	}
	return value
}

func (f *formula) power() float64 {
	if f.next() == "-" {
		f.take()
		return -f.power()
	}
	value := f.atom()
	switch f.next() {
	case "%":
		f.take()
		return value / 100
	case "^":
		f.take()
		return math.Pow(value, f.power())
	}
	return value
}

func (f *formula) atom() float64 {
	first := f.take()
	number, isNumber := decimal.WithPoint(first)
	switch {
	case isNumber:
		return number
	case first == "(":
		value := f.sum()
		f.expect(")")
		return value
	case !isName(first):
		f.refuse(first)
		return 0
	case f.next() == "(":
		return f.call(first)
	}
	return f.named(first)
}

func (f *formula) call(name string) float64 {
	f.expect("(")
	value := f.sum()
	switch {
	case functions[name] != nil:
		value = functions[name](value)
	case name == "random":
		f.expect(",")
		value = f.pick(value, f.sum())
	default:
		f.fail("%s is none of the functions ln, exp, sqrt, abs and ceil", locale.Quote(name))
	}
	f.expect(")")
	return value
}

func (f *formula) pick(low, high float64) float64 {
	isWhole := func(x float64) bool { return x == math.Trunc(x) && math.Abs(x) <= lab.MaxSeed }
	switch {
	case f.random == nil:
		f.fail("random works only in a screen's line")
	case !isWhole(low) || !isWhole(high) || low > high:
		f.fail("random takes two whole numbers, the lower first; for tenths, write random(2, 8) / 10")
	default:
		return float64(f.random(int64(low), int64(high)))
	}
	return 0
}

func (f *formula) named(name string) float64 {
	if f.lookUp == nil {
		f.refuse(name)
		return 0
	}
	values, err := f.lookUp(name)
	if err != nil {
		f.fail("%s", err)
		return 0
	}
	index := 0.0
	switch {
	case f.next() == "[":
		f.take()
		index = f.sum()
		f.expect("]")
	case len(values) > 1:
		f.fail("%s is a list; choose from it as in %s", locale.Quote(name), name+"[0]")
	}
	if isInList := index >= 0 && index < float64(len(values)) && index == math.Trunc(index); isInList {
		return values[int(index)]
	}
	return math.NaN()
}
