package ui

import (
	"fmt"
	"strings"
	"testing"
)

// classTable has students with 10 to 14 heads of 20, but for Eve, who has 20.
func classTable(students int) string {
	var table strings.Builder
	table.WriteString("Name,Heads,Tails\nEve,20,0\n")
	for i := 1; i < students; i++ {
		fmt.Fprintf(&table, "S%d,%d,%d\n", i, 10+i%5, 10-i%5)
	}
	return table.String()
}

func TestTheClassPaneShowsWhoStandsOut(t *testing.T) {
	for _, students := range []int{6, 40, 300} {
		u := open(t, "flip --pane class").sees("There are no groups").pastes(classTable(students))
		u.sees(fmt.Sprintf("1 of %d intervals miss", students), "#1: 20/20")
		u.keys("v up left").sees("‹names›").keys("enter").sees("Eve: 20/20")
	}
}

func TestAKeptRecordHasItsGroups(t *testing.T) {
	u := open(t, "flip").pastes(classTable(3)).keys("v up left enter h t")
	if want := `"group_names": ["Eve","S1","S2","?"]`; !strings.Contains(u.values(), want) {
		t.Errorf("no %s in %s", want, u.values())
	}
	u.quitsWithAWholeReplayLine()
}
