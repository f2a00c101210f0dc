package recorded

import (
	"fmt"
	"strings"
	"testing"
)

func TestSequences(t *testing.T) {
	check(t, OfFlips, []reading{
		{"H", "", "H"},
		{"0", "", "T"},
		{"H,T", "", "HT"},
		{"heads tails", "", "HT"},
		{"hhTht\n", "", "HHTHT"},
		{"Heads, tails, HEADS\n\n heads\tTails\n", "", "HTHHT"},
		{"headstailsheads", "", "HTH"},
		{"앞앞뒤\n앞면 뒷면\n", "", "HHTHT"},
		{"\u110b\u1161\u11c1 \u1103\u1171", "", "HT"},
		{"ＨＨＴ", "", "HHT"},
		{"up;down;Up", "", "HTH"},
		{"TRUE\rFALSE\rtrue", "", "HTH"},
		{"H-T-H", "", "HTH"},
		{"H - T - H", "", "HTH"},
		{"H/T/T", "", "HTT"},
		{"1-0-1", "", "HTH"},
		{"H, T, H.", "", "HTH"},
		{"H|T|H", "", "HTH"},
		{"['H', 'T', 'H']", "", "HTH"},
		{`["H","T","H"]`, "", "HTH"},
		{"[1, 0, 1]", "", "HTH"},
		{"[1. 0. 1.]", "", "HTH"},
		{"1.0\n0.0\n1.0", "", "HTH"},
		{"1.000000000000000000e+00\n0.000000000000000000e+00\n", "", "HT"},
		{"1,0,1,1", "", "HTHH"},
		{"1,0\n0,0\n1,1", "", "HTTTHH"},
		{"110", "", "HHT"},
		{"1101 1011 10", "", "HHTHHTHHHT"},
		{"101\n001\n", "", "HTHTTH"},
		{"H,H,T\nT,T\nH\n", "", "HHTTTH"},
		{"H\u00a0T\u200b H", "", "HTH"},
		{"```text\nH T\nT H\n```\n", "", "HTTH"},
		{"Thumbtack lab\n\nH T H\nT T H\n", "", "HTHTTH"},
		{"My coin flips\nH T H\n", "", "?WhichColumn"},
		{"Heads or tails\nH\nT\n", "", "?MaybeHeading"},
		{"Lab 1\n1 0 1\n0 0 1\n", "", "HTHTTH"},
		{"Group 1\n1\n0\n", "", "HT"},
		{"Heads=1, Tails=0\n1,0,1\n0,0,1", "", "?WhichColumn"},
		{"Flips: 100\n0101", "", "THTH"},
		{"# day one\nHT\n# day two\nTT\n", "", "HTTT"},
		{"Results: H T H", "", "HTH"},
		{"Results: H, T, H", "", "HTH"},
		{"Kim: HHT\nLee: T, H\n", "", "HHTTH"},
		{"1: H\n2: T\n3: T", "", "HTT"},
		{"1. H\n2. T\n3. T", "", "HTT"},
		{"heads\nH\nT\nT", "column=all", "?MaybeHeading"},
	})
}

const twoCoins = "toss,penny,tack\n1,1,0\n2,0,0\n3,1,1\n"

var tossTables = []reading{
	{"result\nH\nT\nH", "", "HTH"},
	{"\"x\"\n1\n0", "", "HT"},
	{"Heads\n1\n0\n0", "", "HTT"},
	{"H\n1\n0\n0", "", "HTT"},
	{"Tails\n1\n0\n0", "", "THH"},
	{"up\nTRUE\nFALSE\nFALSE", "", "HTT"},
	{"heads\nH\nT\nT", "column=heads", "HTT"},
	{"H/T\nH\nH\nT", "", "HHT"},
	{"toss,H/T\n1,H\n2,H\n3,T", "", "HHT"},
	{"toss,heads\n1,1\n2,0\n3,0", "", "HTT"},
	{"toss,heads\n1,H\n2,T\n3,T", "", "HTT"},
	{"name,heads\nKim,H\nLee,T", "", "HT"},
	{"n,heads\n1,1\n2,0\n3,1", "", "HTH"},
	{"flip,heads,total\n1,1,1\n2,0,1\n3,1,2", "", "HTH"},
	{"toss,result (1=heads)\n1,1\n2,0", "", "?WhichLabel"},
	{"toss,result (0 = heads)\n1,1\n2,0", "", "?WhichLabel"},
	{"toss,result\n1,H", "", "H"},
	{"toss,result\n1,0", "", "T"},
	{"result,toss\nH,1\nT,2", "", "?Frequencies"},
	{"id,result\n0,1\n1,1", "", "?WhichColumn"},
	{"1,1\n2,0\n3,1", "", "HTH"},
	{"0,1\n1,0\n2,1", "", "?NotFlip"},
	{"1,H\n2,T", "", "HT"},
	{"1 H\n2 T", "", "HT"},
	{",0\n0,1\n1,0\n2,0", "", "HTT"},
	{",result\n0,H\n1,T", "", "HT"},
	{"\"\",\"x\"\n\"1\",\"H\"\n\"2\",\"T\"", "", "HT"},
	{"\"result\"\n\"1\" \"H\"\n\"2\" \"T\"", "", "HT"},
	{"toss,result\n#DIV/0!,H\n2,T\n3,T", "", "?MaybeSummary"},
	{"Heads,Tails\nH,\n,T\nH,", "column=all", "HTH"},
	{"Heads up\nTails up\nHeads up", "", "HTH"},
	{"0 = heads, 1 = tails\n\ntoss,result\n1,1\n2,0", "", "?WhichLabel"},
	{"#,result\n1,H\n2,T", "", "HT"},
	{"toss;result\n1;1,0\n2;0,0", "", "?NotFlip"},
	{"group,result\n1,H\n1,T\n2,H", "", "HTH"},
	{"group,result\n1,1\n1,0\n1,1", "", "HTH"},
	{"name,result\nT,H\nKim,T\nTotal,H", "", "?WhichColumn"},
	{"name,result\nKim,1\nLee,1\nPark,0\nTotal,2", "", "HHT"},
	{"toss,result\n1,1\n2,0\nTotal,1", "", "HT"},
	{"toss,result\n1,H\n2,T\nTotal,2", "", "HT"},
	{"toss,result\n1,H\n2,T\n3,\n4,", "", "HT"},
	{"toss,result\n1,H\ntoss,result\n2,T", "", "HT"},
	{"toss,result\n1,H\n2,T\nRecorded by Kim", "", "HT"},
	{"Group,1\nDate,2024-03-01\n\ntoss,result\n1,1\n2,0", "", "HT"},
	{"toss,result,heads so far,tails so far\n1,H,1,0\n2,T,1,1", "", "?MaybeRunning"},
	{"toss,result,heads,proportion\n1,H,1,1\n2,H,2,1\n3,T,2,0.67", "", "?NoTotal"},
	{"time,result\n10:01,H\n10:11,T", "", "?WhichColumn"},
	{"date,result\n10/11/01,H\n11/11/01,T", "", "?WhichColumn"},
	{"id,result\n10,H\n11,T\n100,T", "", "HTT"},
	{"번호,결과\n1,앞\n2,뒤", "", "HT"},
	{"\xb9\xf8\xc8\xa3,\xb0\xe1\xb0\xfa\n1,\xbe\xd5\n2,\xb5\xda", "encoding=cp949", "HT"},
	{"| toss | result |\n|---|---|\n| 1 | H |\n| 2 | T |", "", "HT"},
	{"toss,result,note\n1,H,\"two\nlines\"\n2,T,5\" tack", "", "HT"},
	{"student,flips\nKim,HHT\nLee,T H", "", "HHTTH"},
	{"student,flips\nKim,0110\nLee,1101", "", "THHTHHTH"},
	{"Kim,Lee\nHHT,TTH", "column=all", "HHTTTH"},
	{"toss,1,2,3,4\nresult,H,T,T,H", "", "?WhichColumn"},
	{"Kim,H,T,H", "", "?WhichColumn"},
	{"Student,1,2,3\nKim,H,T,H\nLee,T,T,H", "column=all", "?NotFlip"},
	{twoCoins, "column=TACK", "TTH"},
	{twoCoins, "column=2&head=0", "THT"},
	{"penny,tack\nH,T\nT,T\nH,", "column=tack", "TT"},
	{"H,T\nT,T\nH,H", "column=2", "TTH"},
}

func TestTossTables(t *testing.T) { check(t, OfFlips, tossTables) }

func TestOwnLabels(t *testing.T) {
	check(t, OfFlips, []reading{
		{"trial,landed\n1,point\n2,side\n3,Point\n", "head=point", "HTH"},
		{"landed\npoint\npoint\n", "head=point", "?MaybeHeading"},
		{"position\nside\npoint\nside\n", "head=point", "THT"},
		{"side\npoint\npoint\n", "head=point", "?MaybeHeading"},
		{"point side point", "head=point", "HTH"},
		{"point up\non its side\npoint up", "head=Point Up", "HTH"},
		{"UUDU\nDD", "head=u", "HHTHTT"},
		{"U,D,U\nD,D,U", "head=U", "HTHTTH"},
		{"T\nF\nT", "head=T", "HTH"},
		{"HHT", "head=T", "TTH"},
		{"T\nT", "head=H", "TT"},
		{"up,side,up", "head=up", "HTH"},
		{"toss,face\n1,2\n2,1\n3,1\n4,2", "head=1", "THHT"},
		{"toss,face\n1,2\n2,1\n3,1\n4,2", "head=2", "HTTH"},
		{"1\n-1\n1", "head=1", "HTH"},
		{"+ - + +", "head=+", "HTHH"},
		{"name,landed\nKim,yes\nLee,no", "head=yes", "HT"},
		{"name,point,side\nKim,6,4\nLee,3,7", "head=point", "?NoTotal"},
		{"name,up,down\nKim,6,4\nLee,3,7", "head=down", "(4 6)(7 3)"},
	})
}

const two = "(6 4)(3 7)"

var countTables = []reading{
	{"heads,tails\n6,4\n3,7", "", two},
	{"heads,tails\n6,4\n\nheads,tails\n3,7", "", two},
	{"How many heads did you get?,How many times did you flip?\n6,10\n3,10", "", "?WhichSide"},
	{"name,heads,tails\nA,6,4\nB,3,7\nTotal of class,9,11", "", two},
	{"Tails,Heads\n4,6\n7,3", "", two},
	{"n,H\n10,6\n10,3", "", two},
	{"tails,flips\n4,10\n7,10", "", two},
	{"Number of heads,Number of tosses\n6,10\n3,10", "", two},
	{"numHeads,n_tails\n6,4\n3,7", "", "?WhichCounts"},
	{"# heads,# tails\n6,4\n3,7", "", two},
	{"Point up,Point down,details\n6,4,a\n3,7,b", "", two},
	{"이름,앞면 횟수,던진 횟수\n김,6,10\n이,3,10\n합계,9,20", "", "?NoTotal"},
	{"조,앞면수,뒷면수,앞면 비율\n1,6,4,0.6\n2,3,7,0.3", "", two},
	{"% heads,heads,flips\n60,6,10\n30,3,10", "", two},
	{"Heads (%),Heads (count),Total\n60,6,10\n30,3,10", "", "?WhichSide"},
	{"total heads,heads,tails\n6,6,4\n9,3,7", "", "?WhichCounts"},
	{"n,heads,flips\n1,6,10\n2,3,10", "", two},
	{"n,heads,tails\n1,6,4\n2,3,7", "", two},
	{"heads,tails,total\n6,4,10\n3,7,20", "", "?WrongTotal"},
	{"heads,tails,total time\n6,4,55\n3,7,41", "", two},
	{"heads,tails,cum heads\n3,4,3\n6,7,9", "", "(3 4)(6 7)"},
	{"heads,flips\n1,10\n0,10", "", "(1 9)(0 10)"},
	{"heads,flips\n1,10\n0,10", "column=heads", "(1 9)(0 10)"},
	{"heads,tails\n5,5\n5,5", "", "(5 5)(5 5)"},
	{"wins,trials\n6,10\n3,10", "column=wins", two},
	{"penny heads,penny tails,tack heads,tack tails\n1,9,6,4\n2,8,3,7", "column=tack heads", two},
	{"Student Heads Tails\nT 6 4\nH 3 7\nTotal 9 11", "", two},
	{"Student name   Heads   Tails\nKim Minsu      6       4\nLee            3       7", "", "?Ragged"},
	{"Heads and tails\nheads tails\n6 4\n3 7", "", "?WhichCounts"},
	{"Heads, tails and luck\n\nname,heads,tails\nA,6,4\nB,3,7", "", two},
	{"Lab,3\n,counts,\nname,heads,tails\n,(count),(count)\nA,6,4\nB,3,7", "", two},
	{"sep=;\nname;heads;tails\nKim, M;6;4\nLee, J;3;7", "", two},
	{"name,heads,tails\n\"Kim, M\",6.0,4\n\"Lee\" , \"3\",7,", "", two},
	{"name,heads,tails\nA,6,4\nB,,\nC,3,7", "", two},
	{"name,heads,tails\n#1,6,4\n#2,3,7\n,9,11", "", two},
	{"name,heads,tails\nA,6,4\nB,3,7\nTOTAL:,9,11\nAverage,4.5,5.5", "", two},
	{"name,heads,tails\nA,6,4\nSubtotal,6,4\nB,3,7\nSubtotal,3,7\nGrand total,9,11", "", "?WrongSummary"},
	{"name,heads,tails\nTotal,9,11\nA,6,4\nB,3,7", "", "?WrongSummary"},
	{"name,heads,tails\nTotal,6,4\nB,3,7", "", "?WrongSummary"},
	{"name,heads,tails\nA,6,4\nTotal,3,7\nB,5,5\nTotal,14,16", "", "?WrongSummary"},
	{"name,heads,tails,total\nA,6,4,10\nB,3,7,10\nTotal,9,11,20", "", two},
	{"name,heads,tails\nA,3,4\nB,6,7\nTotal,9,11", "", "(3 4)(6 7)"},
	{"heads,tails\n6,4\n3,7\n9,11", "rows=each", "?MaybeSummary"},
	{"throws,heads\n10,6\n20,9", "rows=running", two},
	{"n,cum heads\n1,1\n2,1\n3,2", "rows=running", "?WhichSide"},
	{"row,throws,heads\na,10,6\nb,20,9\nTotal,20,9", "rows=running", two},
	{"heads,flips\n\"1,234\",\"2,000\"", "", "(1234 766)"},
	{"heads;flips\n1.234;2 000", "", "(1234 766)"},
	{"toss,H,T,cum H,cum T\n1,0,1,0,1\n2,1,0,1,1\n3,1,0,2,1", "", "THH"},
	{"H,T\n1,0\n1,0\n0,1", "", "HHT"},
	{"toss,heads,tails\n1,x,\n2,,x\n3,X,", "", "HTH"},
	{"toss,heads,tails\n1,1,\n2,,1\n3,1,\nTotal,2,1", "", "HTH"},
	{"heads,tails\nTRUE,FALSE\nFALSE,TRUE", "", "HT"},
	{"outcome,count\nH,16\nT,14", "", "(16 14)"},
	{"outcome,count,percent\nHeads,16,53%\nTails,14,47%\nTotal,30,100%", "", "(16 14)"},
	{"Heads: 10\nTails: 11", "", "(10 11)"},
	{"Student,A,B,Total\nHeads,6,3,9\nTails,4,7,11", "", "?Frequencies"},
}

func TestCountTables(t *testing.T) { check(t, OfFlips, countTables) }

var questionsAboutFlips = []reading{
	{"", "", "?NoData"},
	{" \n,,\n", "", "?NoData"},
	{"heads,tails\n", "", "?NoData"},
	{"Student,Heads,Tails\n", "", "?NoData"},
	{"toss,result\n", "", "?NoData"},
	{"H\nT\nH\nJ\nT", "", "?NotFlip"},
	{"H\r\nT\rH\n\nJ", "", "?NotFlip"},
	{"J\nH\nT", "", "?MaybeHeading"},
	{"result\nJ\nH\nT", "", "?NotFlip"},
	{"HHXT\nHHTT", "", "?MaybeHeading"},
	{"HHXT", "", "?NotFlip"},
	{"Heads, tails, tials, heeds\n\nheads\ttails", "", "?MaybeHeading"},
	{"toss,heads\n", "", "?NoData"},
	{"=H\nT", "", "?MaybeHeading"},
	{"Kim Minsu HTH\nLee TTH", "", "?MaybeHeading"},
	{"name,heads,tails\nA,60%,40%", "", "?NotCount"},
	{"name,heads,tails\n,%,%\nA,60,40", "", "?NotCount"},
	{"name,heads,tails\nA,6,4\nB,3,7\n,9,12", "", "?MaybeSummary"},
	{"heads,total heads,total flips\n6,6,10\n3,9,20", "", "?WhichCounts"},
	{"H, T, then it fell off\nH\nT", "", "?MaybeHeading"},
	{"H T J H", "", "?NotFlip"},
	{"H,J,H\nT,T,H\nT,T,H", "", "?MaybeHeading"},
	{"H,T,H\nT,J,H", "", "?NotFlip"},
	{"toss,result\n1,J\n2,H\n3,T", "", "?NotFlip"},
	{"toss,result\n1,H\n2,HH\n3,T", "", "?SeveralFlips"},
	{"1\n0\n10\n1", "", "?SeveralFlips"},
	{"1\n0\n2\n1", "", "?NotFlip"},
	{"1\n0\n-1\n1", "", "?NotFlip"},
	{"1\n0\n0.1\n1", "", "?NotFlip"},
	{"H\n-\nT", "", "?NotFlip"},
	{"H\n\x1b[31m\u202e\nT", "", "?NotFlip"},
	{"1 H 0 T", "", "?WhichColumn"},
	{"true\nT\nfalse", "", "?NotFlip"},
	{"heads\nH\nT\nT", "", "?MaybeHeading"},
	{"toss,result\n1,H\n2,\n3,T", "", "HT"},
	{"toss,result\n1,1\n2,0\n3,1\ntails,1", "", "?MaybeSummary"},
	{"toss,result\n1,1\n2,0\n3,1\nTotal,7", "", "HTH"},
	{"toss,penny,tack\n1,1,0\n2,0,0", "", "?WhichColumn"},
	{"penny,tack\nH,T\nT,T", "", "?WhichColumn"},
	{"penny,tack\nH,T\nJ,T\nH,H", "", "?WhichColumn"},
	{"penny,tack\nH,1\nT,0", "", "?WhichColumn"},
	{"penny,tack\nH,T", "column=dime", "?NoSuchColumn"},
	{"trial,landed\n1,point\n2,side\n3,point", "", "?WhichLabel"},
	{"trial,landed\n1,point\n2,side", "", "?WhichLabel"},
	{"point\nside\npoint", "", "?WhichLabel"},
	{"UUDU", "", "?NotFlip"},
	{"T\nF\nT", "", "?NotFlip"},
	{"point\nside\nside\nedge\npoint", "head=point", "?NotFlip"},
	{"H\nT", "head=point", "?NoSuchLabel"},
	{"student,outcome,count\nA,H,6\nA,T,4\nB,H,3\nB,T,7", "", "?Frequencies"},
	{"6,4\n3,7", "", "?WhichCounts"},
	{"A,6,4\nB,3,7", "", "?WhichCounts"},
	{"1,9\n0,10\n1,9", "", "?WhichLabel"},
	{"10,10\n11,10", "", "?LostZeros"},
	{"name,heads\nA,6\nB,3", "", "?NoTotal"},
	{"heads,flips\n6,10\n12,10", "", "?OverTotal"},
	{"heads,tails,total\n6,4,10\n3,6,10", "", "?WrongTotal"},
	{"name,heads,flips\nA,6,10\nB,,10", "", "(6 4)"},
	{"heads,tails\n6,4\n3,", "", "?EmptyCount"},
	{"heads,tails\n6,4\n-3,7", "", "?NotCount"},
	{"heads,tails\n0.6,0.4", "", "?NotCount"},
	{"name,heads,tails\nA,n/a,n/a\nB,3,7", "", "(3 7)"},
	{"heads;tails\n1,000;2", "", "?UnclearNumber"},
	{"name,heads,tails\nA,1,234,766", "", "?Ragged"},
	{"name heads tails age\nA 6 4 20\nB 7 20", "", "?Ragged"},
	{"name,heads,tails\nA,6,4\nC,5,5\nB;3;7", "", "?LeftOver"},
	{"name,heads,tails\nA,6,4,\"oops\nB,3,7", "", "?Ragged"},
	{"name,heads,tails\nA,6,4\nB,3,7\nTotal,9,12", "", "?WrongSummary"},
	{"name,heads,tails\nA,6,4\nB,3,7\nEveryone,9,11", "", "?MaybeSummary"},
	{"heads,tails\n6,4\n3,7\n9,11", "", "?MaybeSummary"},
	{"penny heads,tack heads,flips\n6,4,10", "", "?WhichCounts"},
	{"throws,heads\n10,6\n20,9", "", "?MaybeRunning"},
	{"throws,heads\n10,5\n20,10\n30,15", "", "?MaybeRunning"},
	{"day,throws,heads\na,10,6\nb,20,9\nTotal,20,9", "", "?MaybeRunning"},
	{"n,heads\n1,0\n2,1\n3,1", "", "?MaybeRunning"},
	{"n,heads\n10,6\n20,9\n30,8\n40,21\n50,25\n60,31", "", "?MaybeSummary"},
	{"heads,tails\n6,4\n3,7", "rows=running", "?NotRunning"},
	{"HT", "rows=running", "?NotCounts"},
	{"heads,tails\n1e12,0\n0,1", "", "?TooMuch"},
	{"heads,tails\n1e30,0", "", "?TooMuch"},
	{"H\n\xbe\xd5", "", "?NotText"},
	{"H\x00\n\x00T\x00", "", "?NotText"},
	{"PK\x03\x04 and no more", "", "?BadWorkbook"},
}

func TestQuestionsAboutFlips(t *testing.T) { check(t, OfFlips, questionsAboutFlips) }

const (
	three    = "Name,Heads,Tails\nA,6,4\nB,8,2\nC,7,3\n"
	allThree = "(6 4)(8 2)(7 3)"
)

var easilyMisread = []reading{
	{"section,name,heads\n1,A,6\n1,B,4\n1,C,7", "", "?NoTotal"},
	{"section,name,heads\n1,A,6\n1,B,4\n1,C,7", "outof=10", "(6 4)(4 6)(7 3)"},
	{three, "", allThree},
	{"Heads,Tails,Name\n6,4,A\n8,2,B\n14,6,Total", "", "(6 4)(8 2)"},
	{"Lab notes,,\n,,\nH,H,T\nT,T,H", "", "HHTTTH"},
	{three + "Total,21,9\nExpected,15,15", "", "?BelowSummary"},
	{three + "Total,21,9\nExpected,15,15", "lines=2-4", allThree},
	{three + "Total,21,9", "lines=2-", allThree},
	{three + "Theory,15,15", "", "?MaybeSummary"},
	{three + "Highest,8,4", "", "?MaybeSummary"},
	{three + "Max,5,5", "", allThree + "(5 5)"},
	{"Name,Heads,Tails\nClass,21,9\nA,6,4\nB,8,2\nC,7,3", "", "?MaybeSummary"},
	{"No,Heads,Tails\n1,6,4\n2,8,2\nTheory,5,5", "", "?MaybeSummary"},
	{"Name,Percent heads,Percent tails\nA,60,40\nB,30,70", "", "?Percentages"},
	{"Name,Not heads,Flips\nA,4,10\nB,3,10", "", "?WhichSide"},
	{"Name,Not heads,Flips\nA,4,10\nB,3,10", "tails=2", "(6 4)(7 3)"},
	{"Name,Heads,t\nA,6,1\nB,3,2\nC,4,3", "", "?NoTotal"},
	{"t,heads\n1,1\n2,0\n3,1", "", "HTH"},
	{"name,result\nA,Haeds\nB,Tails\nC,Heads", "", "?NotFlip"},
	{"A,Haeds\nB,Tails\nC,Heads", "", "?MaybeHeading"},
	{" [1] 0 0 1\n [4] 1 0", "", "TTHHT"},
	{"H NA T", "", "HT"},
	{"[1] 1 0 1 1\nLevels: 0 1", "", "?NotFlip"},
	{"[1] H T\nLevels: H T", "", "?NotFlip"},
	{"Kim: HHT\nTH: HTT", "", "HHTHTT"},
	{"1 0 1\n0 1 1\n1 O O\n1 1 0", "", "?NotFlip"},
	{"T\nT\nF\nT\nF", "", "?WhichLabel"},
	{"n result\n0 H\n1 T\n.. ...\n99 H", "", "?WhichColumn"},
	{three + "Percent,70,30", "", "?MaybeSummary"},
	{three + "SD,1,1", "", "?MaybeSummary"},
	{three + "D,4,5\nE,5,5", "", allThree + "(4 5)(5 5)"},
	{"Name,Heads,Tails\nOne,13,7\nA,6,4\nB,7,3\nTwo,9,11\nC,4,6\nD,5,5", "", "?MaybeSummary"},
	{three + "\nName,Tails,Heads\nD,2,8", "", "?SecondHeader"},
	{"Heads,Tails\nsix,four\n7,3", "", "?NotCount"},
	{"Name;Heads;Tails\nA;6;4\nB;7;3\nC;2;5;5", "", "?Ragged"},
	{"Result,Note\nH,ok\nT,\"bent\nH\nT", "", "HTHT"},
	{three + "# after lunch, \"big\" tack\nD,5,5", "", allThree + "(5 5)"},
	{three + "\"Big\" tack from here on\n\nD,5,5\nE,4,6", "lines=2-4,8", allThree + "(4 6)"},
	{"\"Thumbtack\" lab\n" + three, "", allThree},
	{three + "\"Bob,5,5\n\"Cy\",4,6", "", allThree + "(5 5)(4 6)"},
	{three + "Bob: HHTHTTHHHH", "", "?LeftOver"},
	{three + "Bob: H H T H", "", "?LeftOver"},
	{"Name,Heads,Tails,Note\nA,6,4,\"\nB,7,3,\"\nC,5,5,\nD,4,6,", "lines=3-5", "?Ragged"},
	{"Part A\nName,Heads,Tails\nA,6,4\nB,7,3\n\nPart B\nName,Tails,Heads\nC,2,8\nD,1,9", "", "?SecondHeader"},
	{"H:T:H:T", "", "HTHT"},
	{"true:false:true", "", "HTH"},
	{"1: 0: 1: 1", "", "HTHH"},
	{"Kim: HT\nTH: T:H", "", "?MaybeNames"},
	{"Kim: H:T\nTH: T:H", "by=1", "HTTH"},
	{three + "\"Big\" Al,5,5\n\"Lee, J\" ,4,6", "", allThree + "(5 5)(4 6)"},
	{"Name\tResult\n\"Al\" \tH\n\"B\" C\tT\nD\tH", "", "HTH"},
	{"Result,Note\nH,ok\n# note, \"big tack\nT,ok\nT,5\"\nH,ok", "", "HTTH"},
	{"HHT: HTH", "", "?MaybeNames"},
	{"HHT: HTH", "by=1", "HTH"},
	{"Ann,6\nBob,7\nName,Heads\nTom,4\nZoe,5", "outof=10", "?LeftOver"},
	{"Ann,6,4,red\nName,Heads,Tails,Tack\nTom,4,6,red\nZoe,5,5,blue", "", "?LeftOver"},
	{"heads\nheads\ntails\nheads\ntails", "column=heads", "HTHT"},
	{"heads\nH\nT\nheads\nT", "column=heads", "HTT"},
	{"H\nT\nN/A\nH", "", "HTH"},
	{"outcome\nH\n#N/A\nT", "", "HT"},
	{"H N/A T", "", "HT"},
	{"H\nT\nNAT\nH", "", "?NotFlip"},
	{strings.Repeat("a,", MaxColumns) + "b\n" + strings.Repeat("2,", MaxColumns) + "3", "", "?LongRow"},
	{"Heads,16\nTails,14\nHeads,3\nTails,5", "", "?Frequencies"},
	{"Side,Count\nHeads,1\nTails,2", "", "?Frequencies"},
	{"Name,Heads,Tails,Note\nA,6,4,\nB,6,4,same total as A", "", "(6 4)(6 4)"},
	{"Name,Heads,Tails\nA,2,3\nB,3,2\n,5,5", "lines=2-4&rows=each", "(2 3)(3 2)(5 5)"},
	{"Name,Heads,Tails,n\nA,6,4,10\nB,7,3,10\nTotal,19,7,20", "", "?WrongTotal"},
	{"side,tack,Freq\nup,A,30\ndown,A,10\nup,B,5\ndown,B,55", "total=Freq", "(35 65)"},
	{"name,flips\nA,10110101\nB,1110101100\nC,11101", "", "?LostZeros"},
	{"name,heads,tails,note\nA,6,4,\"\nB,3,7,\"\nC,5,5,x", "", "?Ragged"},
	{"heads,tails\n6,4\n\ntails,heads\n3,7\n2,8", "lines=5-6", "(7 3)(8 2)"},
}

func TestWhatIsEasilyMisread(t *testing.T) { check(t, OfFlips, easilyMisread) }

func TestParseSequence(t *testing.T) {
	for text, want := range map[string]string{"": "", "h, h t,H T": "HHTHT", "앞뒤": "HT", "10": "HT"} {
		if f, stray := ParseSequence(text); stray != "" || spell(f) != want {
			t.Errorf("%q: got %s, %q; want %s", text, spell(f), stray, want)
		}
	}
	for text, want := range map[string]string{"HHXT": "HHXT", "heads tials": "tials", "H 1": "1", "H ?": "H ?"} {
		if _, stray := ParseSequence(text); stray != want {
			t.Errorf("%q: %q is stray, want %q", text, stray, want)
		}
	}
}

func TestEveryLineIsReadOrReported(t *testing.T) {
	r := read("Lab one\nname,heads,tails\nA,6,4\n# late\nB,NA,NA\nC,3,7\nTotal,9,11\nTaken by the tutor", OfFlips, "")
	if got := fmt.Sprint(r.Rows, r.Skipped); got != "2 [5 7 1,4,8 ]" {
		t.Errorf("the rows, and the lines that are missing, summaries and words: %s", got)
	}
	places := r.Places(func(line int) bool { return line == 6 })
	if len(places) != 1 || places[0].Cells[0] != "C" || places[0].Heads != 3 || places[0].Tails != 7 {
		t.Errorf("line 6 is %v", places)
	}
}

func TestRanges(t *testing.T) {
	some, ok := ParseRanges("12, 2-9,10,20-")
	if !ok || some.String() != "2-10,12,20-" || some.Without(Ranges{{5, 5}, {12, 30}}).String() != "2-4,6-10,31-" {
		t.Errorf("got %v", some)
	}
	for _, text := range []string{"", "0", "3-2", "-4", "a", "1,,2", "9999999999"} {
		if _, ok := ParseRanges(text); ok {
			t.Errorf("%q was taken", text)
		}
	}
}

func TestTheFirstAnswerCountsRowsSortedAboveTheHeader(t *testing.T) {
	r := read("Ann,6,4\nBob,7,3\nStudent,Tails,Heads\nTom,5,5\nZed,4,6", OfFlips, "")
	if got := outcome(r.File.Read(OfFlips, r.Question.Answers[0])); got != "(4 6)(3 7)(5 5)(6 4)" {
		t.Error(got)
	}
}

func TestDittoMarksPutAllTheirLinesInDoubt(t *testing.T) {
	r := read("Name,Heads,Tails,Note\nA,6,4,bent\nB,7,3,\"\nC,5,5,\"\nD,4,6,", OfFlips, "")
	if got := r.Question.Answers[0].Lines.String(); got != "2,5" {
		t.Error(got)
	}
}

func TestTheFirstAnswerLeavesOutJustTheSubtotals(t *testing.T) {
	for _, label := range []string{"Subtotal", "소계"} {
		r := read("Name,Heads,Tails\nA,6,4\nB,7,3\n"+label+",13,7\nC,4,6\nD,5,5\n"+label+",9,11", OfFlips, "")
		if got := r.Question.Answers[0].Lines.String(); got != "2-3,5-6" {
			t.Errorf("%s: lines %s", label, got)
		}
	}
}
