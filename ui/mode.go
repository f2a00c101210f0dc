package ui

import (
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/chart"
	"thumbtack/ui/lesson"
	"thumbtack/ui/locale"
	"thumbtack/ui/page"
)

// mode is what the user is doing now. It alone decides what a key or a paste
// does, and what the page shows between the tabs and the hints.
type mode interface {
	// bindings is its keys. Of two that share a key, the first has it.
	bindings(m *model) []binding
	// unbound takes a key that no binding has.
	unbound(m *model, key tea.KeyPressMsg)
	paste(m *model, text string)
	// click takes one on a region of its body.
	click(m *model, region page.Region)
	// scroll takes a notch of the wheel, up (−1) or down (1), over a region.
	scroll(m *model, region page.Region, direction int)
	body(m *model) page.Body
}

func (m *model) mode() mode {
	switch {
	case m.overlay != nil:
		return m.overlay
	case m.listing:
		return listMode{}
	case m.course.asks(lesson.Choice), m.course.asks(lesson.Number):
		return questionMode{}
	case m.course.open():
		return lessonMode{}
	}
	return screenMode{}
}

func (m *model) closeOverlay() { m.overlay = nil }

// binding is keys with their effect, their help and their hint, so that none of
// these can drift from the others.
type binding struct {
	keys []string
	run  func(*model)

	label string      // the keys as the help writes them
	help  locale.Text // "" if the row of another binding covers this one
	hint  *hint       // nil unless the footer shows it
}

// hint is a binding's few words in the footer.
type hint struct {
	label  string
	does   locale.Text
	pinned bool // it stays when the footer is too narrow for all
}

// on is a binding that the help does not list.
func on(run func(*model), keys ...string) binding { return binding{keys: keys, run: run} }

// explained is b with a row in the help.
func (b binding) explained(label string, help locale.Text) binding {
	b.label, b.help = label, help
	return b
}

// hinted is b with a place in the footer.
func (b binding) hinted(label string, does locale.Text) binding {
	b.hint = &hint{label: label, does: does}
	return b
}

// hinted is those of some bindings that the footer shows.
func hinted(bindings []binding) []binding {
	return slices.DeleteFunc(bindings, func(b binding) bool { return b.hint == nil })
}

// hints is the footer for some hinted bindings, in their order.
func hints(bindings []binding, lang locale.Lang) []chart.Phrase {
	var phrases []chart.Phrase
	for _, b := range bindings {
		text := b.hint.label + " " + lang.T(b.hint.does)
		if b.hint.pinned {
			phrases = append(phrases, chart.Faint.Say(text))
		} else {
			phrases = append(phrases, chart.Faint.Say(text, ""))
		}
	}
	return phrases
}

func (m *model) press(key tea.KeyPressMsg) {
	name := m.trackCapsLock(keyName(key))
	isBound := m.runKey(name)
	if !isBound {
		m.mode().unbound(m, key)
	}
}

// runKey does what a key does in the current mode, and reports whether it has a binding there.
func (m *model) runKey(name string) bool {
	for _, b := range m.mode().bindings(m) {
		if slices.Contains(b.keys, name) {
			b.run(m)
			return true
		}
	}
	return false
}

// trackCapsLock gives a capital letter as the small one. U is redo, unless it
// follows another capital, which suggests that Caps Lock is on.
func (m *model) trackCapsLock(name string) string {
	isLetter := len(name) == 1 && unicode.IsLetter(rune(name[0]))
	switch {
	case name == "U" && !m.capsLock:
		return name
	case isLetter:
		m.capsLock = unicode.IsUpper(rune(name[0]))
	case name == "backspace": // that undid, so U may be meant to redo
		m.capsLock = false
	}
	return strings.ToLower(name)
}

// The letters of the 2-set Korean keyboard, and the Latin ones on the same keys.
var (
	jamo  = []rune("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅆ")
	latin = []rune("qwertyuiopasdfghjklzxcvbnmt")
)

// keyName is a key's name, with a lone Korean letter as the Latin one on its key.
func keyName(key tea.KeyPressMsg) string {
	return strings.Map(func(r rune) rune {
		if i := slices.Index(jamo, r); i >= 0 {
			return latin[i]
		}
		return r
	}, key.String())
}

// warnOfHangul explains a key that does nothing because it is a whole syllable.
func (m *model) warnOfHangul(key tea.KeyPressMsg) {
	isHangul := func(r rune) bool { return unicode.Is(unicode.Hangul, r) }
	if strings.ContainsFunc(keyName(key), isHangul) {
		m.tell("The Korean input method is joining letters. Switch it to English, or use space, digits, + - ! / and the arrows.")
	}
}
