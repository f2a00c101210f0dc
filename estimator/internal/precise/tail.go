package precise

import "math"

// The continued fraction is slow where both shapes are large and θ is near the mean.
const (
	largeShape     = 1e6
	centralSpreads = 4 // standard deviations
)

// BetaLogCDF is the log of the probability that Beta(a, b) lies below θ, the
// regularised incomplete beta function. It keeps its digits however far into
// the tail θ lies.
func BetaLogCDF(a, b float64, theta Prob) float64 {
	return betaLogCDF(a, b, theta, LogKernel(a, b, theta))
}

// betaLogCDF is BetaLogCDF for a caller that has LogKernel at θ already.
func betaLogCDF(a, b float64, theta Prob, logKernel float64) float64 {
	excess := Excess(a, b, theta)
	z := excess * math.Sqrt(1/a+1/b) // about how many standard deviations θ is below the mean
	central := min(a, b) > largeShape && math.Abs(z) < centralSpreads
	lowerTail := excess >= theta.P-theta.Q // θ ≤ (a+1)/(a+b+2)
	switch {
	case theta.P == 0:
		return math.Inf(-1)
	case theta.Q == 0:
		return 0
	case central:
		return math.Log(centralCDF(a, b, excess, z))
	case lowerTail:
		return logKernel + math.Log(tailFraction(a, b, theta, excess))
	default: // 1 − the lower tail of the mirror image
		return math.Log1p(-math.Exp(logKernel) * tailFraction(b, a, theta.Not(), -excess))
	}
}

// tailFraction is the CDF divided by the kernel, by the continued fraction of
// DiDonato and Morris (1992). It converges fast for θ below the mean.
func tailFraction(a, b float64, theta Prob, excess float64) float64 {
	// Lentz's method for 1/(β₁ + α₂/(β₂ + α₃/(β₃ + …))): each term multiplies
	// the value by upper·lower, which tends to 1.
	const tolerance = 1e-15
	x, y := theta.P, theta.Q
	value := a * (excess + 1) / (a + 1)
	upper := value
	lower := 0.0
	for n := 1.0; ; n++ {
		s := a + (2*n - 1)
		w := n * (b - n) * x / s
		alpha := (a + (n - 1)) * (a + b + (n - 1)) * w * x / s
		beta := n + w + (a+n)/(s+2)*(excess+1+n*(1+y))
		upper = beta + alpha/upper
		lower = 1 / (beta + alpha*lower)
		value *= upper * lower
		changing := math.Abs(upper*lower-1) > tolerance // false for NaN, which ends the loop too
		if !changing {
			return 1 / value
		}
	}
}

// centralCDF is the first term of Temme's uniform expansion, for θ within a few
// standard deviations (z) of the mean. Its error falls as min(a, b)^(−3/2).
func centralCDF(a, b, excess, z float64) float64 {
	// Twice the deviance is w² = z²(1 + z·s), and s has a series in the excess.
	const lastPower = 8
	spread := 1 / math.Sqrt(1/a+1/b)
	powerA, powerB := 1/(a*a), -1/(b*b)
	s := 0.0
	for k := 3.0; k <= lastPower; k++ {
		s += 2 / k * (powerA + powerB) * spread * spread * spread
		powerA *= excess / a
		powerB *= -excess / b
	}
	root := math.Sqrt(1 + z*s)
	w := z * root

	// The CDF is the normal tail beyond w, plus the normal density there times 1/z − 1/w.
	normalTail := math.Erfc(w/math.Sqrt2) / 2
	normalDensity := math.Exp(-w*w/2) / math.Sqrt(2*math.Pi)
	correction := s / (root * (root + 1))
	return normalTail + normalDensity*correction
}
