package lesson

var howWrong = Lesson{
	ID: "how-wrong", Title: "How wrong could we be",
	Summary: "The error bound, the flips that it asks for, and peeking",
	Steps: []Step{{
		Line: "flip --seed 336 -n 5", Pane: "estimates",
		Text: "Hoeffding's bound says that the MLE misses θ* by ε or more with a chance of at most 2·exp(−2Nε²). For ε = {--epsilon} and {n} flips that is {bound}, which says nothing: no chance is above 1. How many flips bring it down to δ = {--delta}?",
		Choices: []Choice{
			wrong("About 20", "More than that: the exponent has ε², which is small."),
			right("About 200", "Right."),
			wrong("About 2,000", "Fewer will do."),
		},
	}, {
		Line: "flip --seed 336 -n 185", Pane: "bound", Control: "ε",
		Text: "Solving for N gives ln(2/δ)/2ε², so {flips_needed} flips, where the bound is {bound}. That is a promise about repeating the whole experiment. If we do so, what share will miss?",
		Choices: []Choice{
			wrong("More than δ", "Not so: the bound is an upper limit."),
			wrong("About δ", "Fewer: the bound must hold for every θ, so it is cautious."),
			right("Well below δ", "Right: the bound must hold for every θ, so it is cautious."),
		},
	}, {
		Line: "bound --seed 1 -n 185 --repeats 10000", Pane: "histogram",
		Text: "Of {repeats} experiments, {misses} missed. That is {observed}, and the exact chance is {exact}. Press 6 for a million more, and the bars settle on the exact dots.",
	}, {
		Line: "flip --seed 336 -n 200 --reveal", Pane: "estimates", Control: "interval",
		Text: "The promise is for an N fixed in advance. Here someone watched every flip and stopped at {n}, when the MLE looked high. Their interval, {interval_low} to {interval_high}, misses θ* = {theta}: many looks give many chances to be wrong.",
	}, {
		Line: "flip --seed 336 -n 200 --reveal --interval anytime", Pane: "estimates", Control: "interval",
		Text: "The anytime interval keeps its promise at every N at once, so you may peek and stop as you like. It pays by being wider: {interval_low} to {interval_high}, which holds θ*.",
	}},
}
