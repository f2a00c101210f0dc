package precise

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// BetaQuantile is the θ below which Beta(a, b) has probability p, for p in (0, ½].
func BetaQuantile(a, b, p float64) Prob {
	// In log-odds the log CDF is concave, so Newton's method cannot go astray.
	// It starts from the normal approximation.
	spread := math.Sqrt(1/a + 1/b)
	start := math.Log(a/b) + mathext.NormalQuantile(p)*spread
	logP := math.Log(p)
	return solveLogOdds(start, spread, func(theta Prob) float64 {
		logKernel := LogKernel(a, b, theta)
		logCDF := betaLogCDF(a, b, theta, logKernel)
		return (logP - logCDF) * math.Exp(logCDF-logKernel)
	})
}

// DevianceRoot is the θ below a/(a+b) at which Deviance equals depth, for a > 0.
func DevianceRoot(a, b, depth float64) Prob {
	if b == 0 { // the deviance is −a·ln θ
		return FromLog(-depth / a)
	}
	// Newton's method starts where the normal approximation has that depth.
	spread := math.Sqrt(1/a + 1/b)
	start := math.Log(a/b) - math.Sqrt(2*depth)*spread
	return solveLogOdds(start, spread, func(theta Prob) float64 {
		return (Deviance(a, b, theta) - depth) / Excess(a, b, theta)
	})
}

// solveLogOdds follows Newton steps in t = ln(θ/(1−θ)) until they are small
// beside scale. A root closer to 0 or 1 than 1e-304 is given as 0 or 1.
func solveLogOdds(t, scale float64, step func(Prob) float64) Prob {
	const (
		mostSteps = 200
		farthest  = 700  // e⁻⁷⁰⁰ is 1e-304
		smallStep = 1e-7 // the error left after a step is about its square
	)
	for range mostSteps {
		t = min(max(t, -farthest), farthest)
		dt := step(logistic(t))
		switch {
		case t == -farthest && dt < 0:
			return Prob{P: 0, Q: 1}
		case t == farthest && dt > 0:
			return Prob{P: 1, Q: 0}
		}
		t += dt
		if math.Abs(dt) < smallStep*min(1, scale) {
			break
		}
	}
	return logistic(t)
}

// logistic is the probability whose log-odds are t.
func logistic(t float64) Prob { return Proportion(math.Exp(t), 1) }

// Search is the least k in [0, n] at which reached holds, or n+1; reached must
// hold from there on. It is quickest if k is near the guess.
func Search(n, guess int64, reached func(k int64) bool) int64 {
	// The answer is in (low, high]. Step away from the guess in doubling
	// strides, and bisect once a stride would leave that bracket.
	low, high := int64(-1), n+1
	k := min(max(guess, 0), n)
	for stride := int64(1); high-low > 1; stride = min(2*stride, n) {
		if reached(k) {
			high = k
			k -= stride
		} else {
			low = k
			k += stride
		}
		if k <= low || k >= high {
			k = low + (high-low)/2
		}
	}
	return high
}
