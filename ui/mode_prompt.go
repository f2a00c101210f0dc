package ui

import (
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/lab"
	"thumbtack/ui/page"
	"thumbtack/ui/textbox"
)

// promptMode is typing one value: a setting's, or the answer to a question.
type promptMode struct {
	input textbox.Box // of one line
	field lab.Control
	take  func(m *model, text string)
}

// openPrompt asks for the value of the chosen control.
func (m *model) openPrompt() {
	control := m.control()
	m.prompt(m.session.Controls()[control], func(m *model, text string) { m.do(lab.Type(control, text)) })
}

func (m *model) prompt(field lab.Control, take func(m *model, text string)) {
	m.play.stop()
	m.overlay = &promptMode{field: field, take: take}
}

func (p *promptMode) bindings(*model) []binding {
	move := func(_ *model, direction int) { p.input.Move(direction) }
	moveTo := func(_ *model, column int) { p.input.MoveTo(column) }
	return []binding{
		on(p.accept, "enter").hinted("enter", "set"),
		on((*model).closeOverlay, "esc").hinted("esc", "cancel"),
		on(func(*model) { p.input.Backspace() }, "backspace", "ctrl+h"),
		on(func(*model) { p.input.Delete() }, "delete"),
		on(func(*model) { p.input = textbox.Box{} }, "ctrl+u", "ctrl+w"),
		on(moving(move, -1), "left"), on(moving(move, 1), "right"),
		on(moving(moveTo, 0), "home", "ctrl+a"), on(moving(moveTo, longestValue), "end", "ctrl+e"),
		interruptKey, suspendKey,
	}
}

func (p *promptMode) accept(m *model) {
	m.closeOverlay()
	if text := p.input.String(); text != "" {
		p.take(m, text)
	}
}

func (p *promptMode) unbound(m *model, key tea.KeyPressMsg) { p.paste(m, key.Text) }

// longestValue is in characters.
const longestValue = 64

// paste makes a space of a line's end, or of any other control character.
func (p *promptMode) paste(_ *model, text string) {
	room := longestValue - utf8.RuneCountInString(p.input.String())
	for _, character := range text {
		if room <= 0 {
			return
		}
		if unicode.IsControl(character) {
			character = ' '
		}
		p.input.Insert(string(character))
		room--
	}
}

// click closes the prompt, so that a stray one is no trap.
func (p *promptMode) click(m *model, _ page.Region) { m.closeOverlay() }

func (*promptMode) scroll(*model, page.Region, int) {}

func (p *promptMode) body(m *model) page.Body {
	screen := m.screenBody()
	_, _, cursor := p.input.Lines()
	screen.Prompt = &page.Prompt{Control: p.field, Typed: p.input.String(), Cursor: cursor}
	return screen
}
