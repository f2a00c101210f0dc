package estimator

import "math"

// LogCDF is the log of the probability below θ, the regularised incomplete
// beta function. It keeps its digits however far into the tail θ lies.
func (d Beta) LogCDF(theta Prob) float64 { return d.logCDF(theta, logKernel(d.A, d.B, theta)) }

// logCDF is LogCDF for a caller that has logKernel at θ already.
func (d Beta) logCDF(theta Prob, kernel float64) float64 {
	a, b := d.A, d.B
	excess := theta.excess(a, b)
	z := excess * math.Sqrt(1/a+1/b)
	switch {
	case theta.P == 0:
		return math.Inf(-1)
	case theta.Q == 0:
		return 0
	case min(a, b) > 1e6 && math.Abs(z) < 4:
		return math.Log(centralCDF(a, b, excess, z))
	case excess >= theta.P-theta.Q:
		return kernel + math.Log(tailFraction(a, b, theta, excess))
	default:
		return math.Log1p(-math.Exp(kernel) * tailFraction(b, a, theta.Not(), -excess))
	}
}

// tailFraction is the CDF divided by the kernel, by the continued fraction of
// DiDonato and Morris (1992). It converges fast for θ below the mean.
func tailFraction(a, b float64, theta Prob, excess float64) float64 {
	x, y := theta.P, theta.Q
	// Lentz's method for 1/(β₁ + α₂/(β₂ + α₃/(β₃ + …))).
	value := a * (excess + 1) / (a + 1)
	upper, lower := value, 0.0
	for n := 1.0; ; n++ {
		s := a + (2*n - 1)
		w := n * (b - n) * x / s
		alpha := (a + (n - 1)) * (a + b + (n - 1)) * w * x / s
		beta := n + w + (a+n)/(s+2)*(excess+1+n*(1+y))
		upper = beta + alpha/upper
		lower = 1 / (beta + alpha*lower)
		value *= upper * lower
		if !(math.Abs(upper*lower-1) > 1e-15) {
			return 1 / value
		}
	}
}

// centralCDF is the first term of Temme's uniform expansion, for θ within a few
// standard deviations (z) of the mean, where the continued fraction is slow.
// Its error falls as min(a, b)^(−3/2).
func centralCDF(a, b, excess, z float64) float64 {
	// Twice the deviance is w² = z²(1 + z·s), and s has a series in the excess.
	s, unit := 0.0, 1/math.Sqrt(1/a+1/b)
	powerA, powerB := 1/(a*a), -1/(b*b)
	for k := 3.0; k < 9; k++ {
		s += 2 / k * (powerA + powerB) * unit * unit * unit
		powerA *= excess / a
		powerB *= -excess / b
	}
	root := math.Sqrt(1 + z*s)
	w := z * root
	correction := s / (root * (root + 1)) // 1/z − 1/w
	return math.Erfc(w/math.Sqrt2)/2 + math.Exp(-w*w/2)/math.Sqrt(2*math.Pi)*correction
}
