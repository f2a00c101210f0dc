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
	for _, plan := range plans {
		rows := regexp.MustCompile("(?m)^\\| \\d+ \\| `(.+?)` \\| `(.+?)` \\|").FindAllStringSubmatch(plan, -1)
		if len(rows) < 10 {
			t.Fatal("only", len(rows), "rows")
		}
		for _, size := range []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 160, Height: 48}} {
			u := open(t, "flip "+regexp.MustCompile(`--\w+ .*`).FindString(plan))
			u.send(size)
			for _, row := range rows {
				u.keys(row[1]).sees(row[2]).sound()
			}
		}
	}
}
