package lesson

var fiveFlips = Lesson{
	ID: "five-flips", Title: "Five flips", Summary: "Bernoulli trials, independence, and a sequence against its count",
	Steps: []Step{{
		Line: "flip --flips HHTHT --scale raw", Pane: "likelihood",
		Text:  "A tack lands heads with some chance θ and tails with 1 − θ: one flip is a Bernoulli trial. Flips are independent, so the chances of these {n} multiply. Seen as a function of θ, the product is the likelihood L, drawn here.",
		Maths: []string{"P(HHTHT | θ)", "= θ·θ·(1−θ)·θ·(1−θ)", "= θ³(1−θ)²"},
	}, {
		Line: "flip --flips HHTHT --scale raw --guess 0.5", Pane: "likelihood", Control: "guess",
		Text: "If θ is {guess}, the sequence HHTHT has the chance {guess_likelihood}. Suppose that the same flips had come as TTHHH. Would that be more or less probable?",
		Choices: []Choice{
			wrong("More", "Not so: a product does not depend on its order."),
			wrong("Less", "Not so: a run of heads is no rarer than any other order."),
			right("The same", "Right: a product does not depend on its order."),
		},
	}, {
		Line: "flip --flips TTHHH --scale raw --guess 0.5", Pane: "likelihood", Control: "guess",
		Text: "The chance is again {guess_likelihood}, and the curve has not moved. Now forget the order. How does the chance of {heads} heads in {n} flips compare with that of this one sequence?",
		Choices: []Choice{
			wrong("The same", "Not so: many sequences give this one count."),
			wrong("5 times as large", "More than that: count the ways to place the tails."),
			right("10 times as large", "Right: that many sequences give this count."),
		},
	}, {
		Line: "flip --heads 3 --tails 2 --scale raw --guess 0.5", Pane: "likelihood", Control: "guess",
		Text:  "The number of heads is binomial: if θ is {guess}, then {heads} in {n} has the chance {guess_count_chance}. The factor C(N,H) has no θ in it, so the peak stays at {mle}. Move the guess there with ← and →.",
		Maths: []string{"P(H | N, θ)", "= C(N,H)·θ^H·(1−θ)^T"},
	}},
}

var peak = Lesson{
	ID: "peak", Title: "Finding the peak", Summary: "Why logs, and how the slope gives the MLE",
	Steps: []Step{{
		Line: "flip --flips HHTHT --scale raw", Pane: "likelihood",
		Text: "The maximum likelihood estimate (MLE) is the θ that makes the flips seen most probable: the peak of L. It needs no belief about θ. How high will that peak be after thousands of flips?",
		Choices: []Choice{
			wrong("Near 1", "The opposite: every flip multiplies L by a number below 1."),
			wrong("About as now", "Not so: every flip multiplies L by a number below 1."),
			right("Too small to store", "Right: every flip multiplies L by a number below 1."),
		},
	}, {
		Line: "flip --heads 1200 --tails 800 --scale raw --guess 0.6", Pane: "likelihood", Control: "scale",
		Text: "After {n} flips the peak is {guess_likelihood}, which a floating-point product rounds to 0. Logs turn the product into a sum, ln L = {log_likelihood}, and leave the peak where it is. Press ← to see ln L.",
	}, {
		Line: "flip --flips HHTHT --scale negative", Pane: "likelihood", Control: "scale",
		Text:  "Optimisers look for a minimum, so machine learning turns the sign and calls the negative log-likelihood a loss. The peak is now a valley, still at {mle}. Here a_H counts the heads and a_T the tails.",
		Maths: []string{"−ln L = −a_H ln θ − a_T ln(1−θ)"},
	}, {
		Line: "flip --flips HHTHT --guess 0.4", Pane: "likelihood", Control: "guess",
		Text: "The slope of ln L is a_H/θ − a_T/(1−θ). At the guess {guess} it is {guess_slope}, so uphill is to the right. Where will it reach 0? Hold → to check.",
		Choices: []Choice{
			wrong("At 1/2", "Not yet: there the slope is still positive."),
			right("At a_H/N", "Right: the slope is {guess_slope} at {mle}."),
			wrong("At 1", "Too far: by then the slope is negative."),
		},
	}, {
		Line: "flip --flips HHTHT --guess 0.6", Pane: "likelihood", Control: "guess",
		Text: "Set the slope to 0 and solve. Here that gives {heads}/{n} = {mle}.",
		Maths: []string{
			"a_H/θ − a_T/(1−θ) = 0",
			"a_H·(1−θ) = a_T·θ",
			"a_H = (a_H + a_T)·θ",
			"θ = a_H/N",
		},
	}},
}
