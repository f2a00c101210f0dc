package ui

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/lab"
	"thumbtack/ui/page"
)

// promptMode is typing one value: a setting's, or the answer to a question.
type promptMode struct {
	input textinput.Model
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
	prompt := &promptMode{input: textinput.New(), field: field, take: take}
	prompt.input.CharLimit = 64
	prompt.input.Focus()
	m.overlay = prompt
}

func (p *promptMode) bindings(*model) []binding {
	return []binding{
		on(p.accept, "enter").hinted("enter", "set"),
		on((*model).closeOverlay, "esc").hinted("esc", "cancel"),
		interruptKey, suspendKey,
	}
}

func (p *promptMode) accept(m *model) {
	m.closeOverlay()
	if text := p.input.Value(); text != "" {
		p.take(m, text)
	}
}

func (p *promptMode) unbound(_ *model, key tea.KeyPressMsg) { p.edit(key) }

func (p *promptMode) paste(_ *model, text string) { p.edit(tea.PasteMsg{Content: text}) }

// edit drops the input's commands, which only blink its cursor or read the clipboard.
func (p *promptMode) edit(msg tea.Msg) { p.input, _ = p.input.Update(msg) }

// click closes the prompt, so that a stray one is no trap.
func (p *promptMode) click(m *model, _ page.Region) { m.closeOverlay() }

func (*promptMode) scroll(*model, page.Region, int) {}

func (p *promptMode) body(m *model) page.Body {
	screen := m.screenBody()
	screen.Prompt = &page.Prompt{Control: p.field, Typed: p.input.Value(), Cursor: p.input.Position()}
	return screen
}
