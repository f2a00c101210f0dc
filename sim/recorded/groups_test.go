package recorded

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestGroups(t *testing.T) {
	const tosses = "toss,student,result\n1,Kim,H\n2,Lee,T\n3,Kim ,H\n4,Lee,H\n"
	for _, c := range []struct{ table, plan, want string }{
		{tosses, "by=student", "[{Kim 2 0} {Lee 1 1}]"},
		{tosses, "by=2", "[{Kim 2 0} {Lee 1 1}]"},
		{tosses, "", "[]"},
		{"result\nH\nT\n", "by=result", "?NotNames"},
		{tosses, "by=team", "?NoSuchColumn"},
		{"n,h,t\nA,3,2\nA,6,4\nB,7,5\n", "by=1&rows=running", "?RunningNames"},
		{savedGroups + "\n6,4,Kim\n2,8,Lee\n8,12,Total\n", "", "[{Kim 6 4} {Lee 2 8}]"},
		{savedGroups + "\n6,4,Kim\n2,8,Lee\n8,12," + nameCell("Total"), "", "[{Kim 6 4} {Lee 2 8} {Total 8 12}]"},
		{tosses + "5,,T\n", "by=student", "?NoName"},
		{"Name,Heads,Tails\nA,6,4\nB,0,0\nA,3,8\nTotal,9,12\n", "", "[{ 6 4} { 0 0} { 3 8}]"},
		{"Name,Heads,Tails\nA,6,4\nB,0,0\nA,3,8\nTotal,9,12\n", "by=name", "[{A 9 12} {B 0 0}]"},
		{"Name,Heads,Tails\nA,6,4\nB,5,5\n", "by=tails", "?NotNames"},
		{"Name,Heads\nA,1\nB,0\n", "outof=1", "[{ 1 0} { 0 1}]"},
		{"Heads,Tails\n6,4\n", "", "[]"},
		{"Kim: HHT\nLee: T-T\nKim: H\n", "by=1", "[{Kim 3 1} {Lee 0 2}]"},
		{"section,result\n1,1\n1,0\n0,1\n0,1\n", "by=section", "[{1 1 1} {0 2 0}]"},
		{"who,outcome,count\nA,H,6\nA,T,4\nB,H,2\nB,T,8\n", "by=who", "?Frequencies"},
		{"who,outcome,count\nA,H,6\nA,T,4\nB,H,2\nB,T,8\n", "by=who&total=count", "[{A 6 4} {B 2 8}]"},
		{"이름,결과\n\u1100\u1175\u11b7,앞\n김,뒤\n", "by=이름", "[{김 1 1}]"},
	} {
		r := read(c.table, OfFlips, c.plan)
		got := outcome(r)
		if r.Question == nil {
			got = fmt.Sprint(r.Flips.Groups(r.Flips.Len()))
		}
		if got != c.want {
			t.Errorf("%q by %s: %s, want %s", c.table, c.plan, got, c.want)
		}
	}
}

func TestGroupsAreOfTheFlipsShown(t *testing.T) {
	flips := read("who,result\n"+strings.Repeat("A,H\nB,T\nB,H\n", 500), OfFlips, "by=who").Flips
	if got := fmt.Sprint(flips.Groups(1000)); got != "[{A 334 0} {B 333 333}]" {
		t.Error(got)
	}
}

func TestSavedFlipsKeepTheirGroups(t *testing.T) {
	var named builder
	names := []string{"Total", "NA", "=1+1", "'x", `a "b", c`, "#1", "H", "T", "a;b|c", "-3", "group", "김 철수", "Total"}
	for i, name := range names {
		named.add(tally{1 << i, 0}, name) // each is nearly the sum of those before
	}
	counts := read("Heads,Tails\n1,0\n0,1\n", OfFlips, "").Flips
	withTosses := counts.Join(Toss(true)).Join(Toss(true))
	for _, f := range []Flips{named.flips(), counts, withTosses, named.flips().Join(counts)} {
		var saved strings.Builder
		if err := f.WriteCSV(&saved); err != nil {
			t.Fatal(err)
		}
		again := read(saved.String(), OfFlips, "")
		if !f.HasGroups() || !slices.Equal(again.Flips.Groups(f.Len()), f.Groups(f.Len())) || again.Question != nil {
			t.Errorf("%s gives %v", &saved, again.Flips.Groups(f.Len()))
		}
		if strings.Contains(saved.String(), `,"=`) {
			t.Errorf("a formula in %s", &saved)
		}
	}
}
