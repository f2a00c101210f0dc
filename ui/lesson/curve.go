package lesson

var tooRich = Lesson{
	ID: "too-rich", Title: "Too simple, too rich", Summary: "Underfitting and overfitting with polynomials",
	Steps: []Step{{
		Line: "curve --seed 42 --degree 1 --lambda 0", Pane: "fit", Control: "degree",
		Text: "These {n} points are a sine plus Gaussian noise, and then the MLE is the least-squares fit. A straight line is too simple a model class: it misses these points by about {train_rmse_mle}, and new ones by about as much, {test_rmse_mle}. That is underfitting.",
	}, {
		Line: "curve --seed 42 --degree 3 --lambda 0", Pane: "fit", Control: "degree",
		Text: "Degree {degree} follows the sine, with an error of {test_rmse_mle} on new points. With as many weights as points, a polynomial can pass through them all. What will that do to the error on new points?",
		Choices: []Choice{
			wrong("Bring it to 0", "Not so: only the error on these points goes to 0."),
			wrong("Leave it alone", "Not so: between the points nothing holds the curve."),
			right("Raise it", "Right: between the points nothing holds the curve."),
		},
	}, {
		Line: "curve --seed 42 --degree 9 --lambda 0", Pane: "fit", Control: "degree",
		Text: "Degree {degree} fits the noise as well: its error is {train_rmse_mle} here and {test_rmse_mle} on new points. That is overfitting, from a model class too rich for the data.",
	}, {
		Line: "curve --seed 42 --degree 3 --lambda 0", Pane: "degree", Control: "degree",
		Text: "The training error never rises with the degree, so it cannot choose one. The test error makes a U, lowest at degree {best_degree}. Walk along it with ← and →.",
	}, {
		Line: "curve --seed 42 --degree 9 --lambda 0 --overlay", Pane: "fit", Control: "degree",
		Text: "The grey curves are fits to other samples, with fresh noise. At degree {degree} they disagree: high variance. Press ← down to a line, and they agree but are all wrong: high bias.",
	}},
}

var twoCures = Lesson{
	ID: "two-cures", Title: "Two cures", Summary: "A prior on the weights, or more data",
	Steps: []Step{{
		Line: "curve --seed 42 --lambda 0", Pane: "weights", Control: "λ",
		Text: "To hit every point, degree {degree} needs weights as large as {largest_weight_mle}. A Gaussian prior centred on 0, with spread s, adds the penalty λΣw², where λ = σ²/s². What will that do to the two errors?",
		Choices: []Choice{
			wrong("Lower both", "Not both: the MLE has the least training error already."),
			right("Raise train, lower test", "Right: it trades fit to the noise for fit to the truth."),
			wrong("Raise both", "Only if the prior is too strong."),
		},
	}, {
		Line: "curve --seed 42", Pane: "weights", Control: "λ",
		Text: "The prior pulls the weights towards 0: the MAP's largest is only {largest_weight_map}. Its training error rises to {train_rmse_map}, but its test error falls from {test_rmse_mle} to {test_rmse_map}.",
	}, {
		Line: "curve --seed 42", Pane: "fit", Control: "λ",
		Text: "With small weights the curve cannot swing, so the MAP stays near the truth at the same degree {degree}. This is regularisation, known here as ridge regression.",
	}, {
		Line: "curve --seed 42 --lambda 10", Pane: "fit", Control: "λ",
		Text: "Too strong a prior pulls every weight almost to 0. The MAP now underfits, with a test error of {test_rmse_map}. Press ← to weaken the prior until the curve comes back.",
	}, {
		Line: "curve --seed 42 -n 100 --lambda 0", Pane: "fit",
		Text: "The other cure is more data. With {n} points and no prior, the same degree {degree} has a test error of {test_rmse_mle}, close to the noise of {--noise} that no fit can beat.",
	}},
}
