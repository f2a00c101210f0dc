package lesson

var realTacks = Lesson{
	ID: "real-tacks", Title: "Real tacks", Summary: "Two published experiments, then your own",
	Steps: []Step{{
		Line: "flip --flips=", Pane: "likelihood",
		Text: "A coin's symmetry suggests its θ, but a tack's must be measured. Beckett and Diaconis (1994) flicked real tacks thousands of times. Counting point up as heads, what did they find?",
		Choices: []Choice{
			wrong("About a third", "More: those tacks favoured point up."),
			wrong("About half", "More: those tacks favoured point up."),
			right("About two thirds", "Right."),
		},
	}, {
		Line: "flip --heads 1869 --tails 1011", Pane: "likelihood",
		Text: "They saw {heads} heads in {n} flicks: an MLE of {mle}, within ±{half_width}. Take that as an average. Their tacks, people and surfaces differed, and the results vary more than one θ allows.",
	}, {
		Line: "flip --heads 5067 --tails 4933 --guess 0.5", Pane: "likelihood", Control: "guess",
		Text: "Kerrich (1946) tossed a coin {n} times and saw {heads} heads. The MLE is {mle}, but the interval, {interval_low} to {interval_high}, holds {guess}. These tosses do not show that his coin was unfair.",
	}, {
		Line: "flip --flips=", Pane: "estimates",
		Text: "Now flip a real tack. Press + for point up and - for point down, or paste the class's table of counts. For ±{--epsilon} you need {flips_needed} flips; e saves them.",
	}},
}
