package lesson

var threeHeads = Lesson{
	ID: "three-heads", Title: "Three heads", Summary: "The MLE overfits a small sample",
	Steps: []Step{{
		Line: "flip --flips HHH", Pane: "likelihood",
		Text: "After {n} heads the MLE is {mle}. Its loss, the mean of −ln P(flip), is 0 on these flips: a perfect fit. If the tack sometimes lands tails, what will its loss be on future flips?",
		Choices: []Choice{
			wrong("0 again", "Not so: fitting the past is not predicting the future."),
			wrong("About 1", "Worse than that."),
			right("Infinite", "Right."),
		},
	}, {
		Line: "overfit --seed 1 --flips HHH", Pane: "loss",
		Text: "The MLE gives tails no chance, and −ln 0 is {test_loss_mle}. This is overfitting: a loss of {train_loss_mle} on the flips seen, and far more on new ones. The MAP, which is less sure, loses only {test_loss_map}.",
	}, {
		Line: "overfit --seed 1 --flips HHH", Pane: "spread", Control: "N",
		Text: "It was no rare accident. With θ = {--theta}, {extreme} of all samples of {n} flips give an MLE of 0 or 1. Each stem is one possible estimate, as high as its chance.",
	}, {
		Line: "overfit --seed 1 --flips HHH -n 100", Pane: "gap",
		Text: "More flips close the gap. After {n}, the MLE loses {train_loss_mle} on the flips seen and {test_loss_mle} on future ones, and even the true θ loses {best_loss}. Press 3 for a thousand more.",
	}},
}

var prior = Lesson{
	ID: "prior", Title: "A prior", Summary: "Bayes' rule, the MAP, and a prior that hurts",
	Steps: []Step{{
		Line: "flip --flips= --prior 5,5", Pane: "posterior", Control: "prior α",
		Text:  "A prior p(θ) is a belief before any flip; this one peaks at {map}. Bayes' rule updates it with data D. The evidence p(D) is the same for every θ, so it cannot move the peak. Where will the peak be after HHH?",
		Maths: []string{"p(θ|D) = p(D|θ)·p(θ) / p(D)"},
		Choices: []Choice{
			wrong("Where it is", "Not so: the flips count too."),
			right("Part of the way to 1", "Right: belief and flips both count."),
			wrong("At 1", "That is the MLE; here the belief counts too."),
		},
	}, {
		Line: "flip --flips HHH --prior 5,5", Pane: "posterior", Control: "prior α",
		Text:  "The posterior's peak, the maximum a posteriori estimate (MAP), is {map}. It is the MLE after adding α − 1 imagined heads and β − 1 imagined tails, so it is pulled towards the prior's mode.",
		Maths: []string{"MAP = (a_H+α−1) / (N+α+β−2)"},
	}, {
		Line: "flip --seed 760 -n 1000 --prior 20,20", Pane: "estimates", Control: "prior α",
		Text: "Real flips soon outnumber imagined ones. Even under this firmer prior, {n} flips put the MAP at {map} and the MLE at {mle}. Press 4 and they all but meet.",
	}, {
		Line: "overfit --seed 1 --flips HHTHHHTHHH", Pane: "loss", Control: "β",
		Text: "On these {n} flips a mild prior helps: on future flips the MAP loses {test_loss_map} and the MLE {test_loss_mle}. Now take a prior that is sure that heads are rare. Will the MAP still win?",
		Choices: []Choice{
			wrong("Yes, a prior always helps", "Not so: a prior helps only if it is near the truth."),
			right("No, it will lose", "Right: a prior helps only if it is near the truth."),
		},
	}, {
		Line: "overfit --seed 1 --flips HHTHHHTHHH --prior 2,20", Pane: "loss", Control: "β",
		Text: "Beta({--prior}) drags the MAP to {map}, though θ is {--theta}. It now loses {test_loss_map} against the MLE's {test_loss_mle}. Press 2 to see the flips repair it.",
	}},
}
