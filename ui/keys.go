package ui

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"thumbtack/ui/lab"
	"thumbtack/ui/locale"
)

// binding is keys with their help and their effect, so that none can drift.
type binding struct {
	key.Binding
	anywhere bool // it works on the Lessons tab too
	run      func(m *model, key string) tea.Cmd
}

func bind(shown string, help locale.Text, run func(*model, string) tea.Cmd, keys ...string) binding {
	return binding{Binding: key.NewBinding(key.WithKeys(keys...), key.WithHelp(shown, string(help))), run: run}
}

func global(b binding) binding {
	b.anywhere = true
	return b
}

func now(f func(m *model, key string)) func(*model, string) tea.Cmd {
	return func(m *model, key string) tea.Cmd {
		f(m, key)
		return nil
	}
}

func does(action lab.Action) func(*model, string) tea.Cmd {
	return now(func(m *model, _ string) { m.do(action) })
}

// direction is 1 if key is one of the forward keys, else −1.
func direction(key string, forward ...string) int {
	if slices.Contains(forward, key) {
		return 1
	}
	return -1
}

var bindings = []binding{
	bind("space", "add one flip, repeat or point", does(lab.Add(1)), "space"),
	bind("1 … 9", "add 10, 100 … 10⁹", now(func(m *model, key string) {
		m.do(lab.Add(int64(math.Pow10(int(key[0] - '0')))))
	}), strings.Split("123456789", "")...),
	bind("a  *", "add automatically; again to pause", func(m *model, _ string) tea.Cmd { return m.togglePlay() }, "a", "*"),
	bind("h  +", "record a real head", now(func(m *model, _ string) { m.record(lab.Toss(true)) }), "h", "H", "+"),
	bind("t  -", "record a real tail", now(func(m *model, _ string) { m.record(lab.Toss(false)) }), "t", "T", "-"),
	bind("r  0", "reveal or hide the truth", does(lab.Reveal), "r", "0"),
	bind("n  /", "new tack or sample", does(lab.Renew), "n", "/"),
	global(bind("u  backspace", "undo", now(func(m *model, _ string) { m.travel(&m.past, &m.future, "Nothing to undo.") }), "u", "backspace")),
	global(bind("U  ctrl+y", "redo", now(func(m *model, _ string) { m.travel(&m.future, &m.past, "Nothing to redo.") }), "U", "ctrl+y")),
	bind("↑ ↓", "choose a setting", now(func(m *model, key string) {
		count := len(m.session.Controls())
		m.chosen[m.session.Index()] = (m.control() + direction(key, "down") + count) % count
	}), "up", "down"),
	bind("← →", "change it", now(func(m *model, key string) { m.do(lab.Step(m.control(), direction(key, "right"))) }), "left", "right"),
	bind("enter", "type an exact value", now((*model).openPrompt), "enter"),
	global(bind("tab  shift+tab", "next and previous screen", now((*model).turn), "tab", "shift+tab")),
	bind("z  .", "one pane alone; again for the next", now((*model).zoom), "z", "."),
	global(bind("esc", "back from a pane, or out of a lesson", now((*model).back), "esc")),
	bind("l", "likelihood scale: ln L, L, −ln L", does(lab.Cycle("scale")), "l"),
	bind("g", "plot style: lines, dots, ascii", does(lab.Cycle("plot")), "g"),
	global(bind("k", "English or Korean", does(lab.Cycle("lang")), "k")),
	bind("[ ]  pgup pgdn", "previous and next step of a lesson", now(func(m *model, key string) {
		m.stepLesson(direction(key, "]", "pgdown"))
	}), "[", "]", "pgup", "pgdown"),
	bind("e", "save the figure and its data", func(m *model, _ string) tea.Cmd { return m.save() }, "e"),
	global(bind("?", "help", now(func(m *model, _ string) { m.help = 1 }), "?")),
	global(bind("q  ctrl+c", "quit and print the replay line", func(*model, string) tea.Cmd { return tea.Quit }, "q", "ctrl+c")),
	global(bind("ctrl+z", "suspend", func(*model, string) tea.Cmd { return tea.Suspend }, "ctrl+z")),
}

// Keys is every binding as the help shows it: the keys, then what they do.
func Keys(lang locale.Lang) (rows [][2]string) {
	for _, b := range bindings {
		rows = append(rows, [2]string{b.Help().Key, lang.T(locale.Text(b.Help().Desc))})
	}
	return rows
}

// The 2-set Korean keyboard, and the letters on the same keys.
const jamo, letters = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅆ", "qwertyuiopasdfghjklzxcvbnmT"

// keyName is a key's name with a lone jamo as its letter.
type keyName string

func nameOf(msg tea.KeyPressMsg) keyName {
	return keyName(strings.Map(func(r rune) rune {
		if i := slices.Index([]rune(jamo), r); i >= 0 {
			return rune(letters[i])
		}
		return r
	}, msg.String()))
}

func (k keyName) String() string { return string(k) }

func (m *model) press(msg tea.KeyPressMsg) tea.Cmd {
	name := nameOf(msg)
	switch {
	case name == "ctrl+c" || name == "ctrl+z":
	case m.prompt != nil:
		m.typeValue(msg)
		return nil
	case m.help > 0 && m.helpKey(name), m.listing && m.listKey(name), m.answerKey(name):
		return nil
	}
	for _, b := range bindings {
		if key.Matches(name, b.Binding) && (b.anywhere || !m.listing) {
			return b.run(m, string(name))
		}
	}
	if strings.ContainsFunc(string(name), func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
		m.remark = locale.Say("The Korean input method is joining letters. Switch it to English, or use space, digits, + - 0 / and the arrows.")
	}
	return nil
}

// turn goes to the next or the previous tab. The list of lessons is the last.
func (m *model) turn(key string) {
	m.play.stop()
	labs, tab := len(m.chosen), m.session.Index()
	if m.listing {
		tab = labs
	}
	tab = (tab + direction(key, "tab") + labs + 1) % (labs + 1)
	m.listing = tab == labs
	if !m.listing {
		m.session = m.session.On(tab)
	}
}

// zoom shows the next pane alone. After the last come all of them again.
func (m *model) zoom(string) {
	panes := m.session.About().Panes
	current := m.session.Pane
	if shown := m.shown(); len(shown) == 1 {
		current = shown[0].Name
	}
	next := slices.IndexFunc(panes, func(p lab.Place) bool { return p.Name == current }) + 1
	m.session.Pane = ""
	if next < len(panes) {
		m.session.Pane = panes[next].Name
	} else if len(m.shown()) == 1 {
		m.session.Pane = panes[0].Name
	}
}

func (m *model) back(string) {
	switch {
	case m.listing:
		m.listing = false
	case m.session.Pane != "":
		m.session.Pane = ""
	case m.course.lesson != nil:
		m.leaveLesson()
	}
}

func (m *model) openPrompt(string) {
	m.play.stop()
	prompt := textinput.New()
	prompt.CharLimit = 64
	prompt.Focus()
	m.prompt = &prompt
}

func (m *model) typeValue(msg tea.KeyPressMsg) {
	switch msg.String() {
	case "enter":
		if text := m.prompt.Value(); text != "" {
			m.do(lab.Type(m.control(), text))
		}
		m.prompt = nil
	case "esc":
		m.prompt = nil
	default:
		*m.prompt, _ = m.prompt.Update(msg) // its commands only blink the cursor or read the clipboard
	}
}
