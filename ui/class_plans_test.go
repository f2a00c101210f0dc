package ui

import (
	"os"
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestTheClassPlans(t *testing.T) {
	page, err := os.ReadFile("../docs/class.md")
	plans := strings.Split(string(page), "\n## ")[1:]
	if err != nil || len(plans) != 2 {
		t.Fatal(len(plans), "plans;", err)
	}
	windows := []struct {
		width, height int
		protocol      tea.ImageProtocol
	}{{80, 24, tea.ImageProtocolHalfBlocks}, {160, 48, tea.ImageProtocolHalfBlocks}, {80, 24, tea.ImageProtocolSixel}}
	for _, plan := range plans {
		rows := regexp.MustCompile("(?m)^\\| \\d+ \\| `(.+?)` \\| `(.+?)` \\|").FindAllStringSubmatch(plan, -1)
		if len(rows) < 10 {
			t.Fatal("only", len(rows), "rows")
		}
		for _, window := range windows {
			u := open(t, "flip "+regexp.MustCompile(`--\w+ .*`).FindString(plan))
			u.send(tea.WindowSizeMsg{Width: window.width, Height: window.height})
			u.hasPictures(window.protocol, 8)
			for _, row := range rows {
				u.keys(row[1]).sees(row[2]).sound()
			}
		}
	}
}
