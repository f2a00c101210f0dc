package estimator

import "math"

// Densities here use Loader's saddle-point form (2000). It splits the log of a
// binomial term into pieces that are each small, so nothing large cancels.

// logKernel is ln(θᵃ(1−θ)ᵇ / B(a, b)) for a, b > 0.
func logKernel(a, b float64, theta Prob) float64 {
	return logKernelPeak(a, b) - deviance(a, b, theta)
}

// logKernelPeak is logKernel at its peak, θ = a/(a+b).
func logKernelPeak(a, b float64) float64 {
	n := a + b
	return math.Log(a*b/(2*math.Pi*n))/2 + stirlingError(n) - stirlingError(a) - stirlingError(b)
}

// deviance is how far a·ln θ + b·ln(1−θ) lies below its peak.
func deviance(a, b float64, theta Prob) float64 {
	excess := theta.excess(a, b)
	return deviancePart(a, (a+b)*theta.P, excess) + deviancePart(b, (a+b)*theta.Q, -excess)
}

// deviancePart is x·ln(x/mean) − excess, where excess = x − mean.
func deviancePart(x, mean, excess float64) float64 {
	if x == 0 {
		return mean
	}
	v := excess / (x + mean)
	if !(math.Abs(v) <= 0.1) { // NaN too, on which the series would never end
		if ratio := x / mean; ratio <= math.MaxFloat64 {
			return x*math.Log(ratio) - excess
		}
		return x*(math.Log(x)-math.Log(mean*0x1p64)+64*math.Ln2) - excess
	}
	// ln(x/mean) = 2·atanh v, and the first term of that series cancels.
	sum, power := excess*v, 2*x*v
	for k := 3.0; ; k += 2 {
		power *= v * v
		next := sum + power/k
		if next == sum {
			return sum
		}
		sum = next
	}
}

// stirlingError is ln Γ(x) minus Stirling's formula for it.
func stirlingError(x float64) float64 {
	if x < 15 {
		logGamma, _ := math.Lgamma(x)
		return logGamma - (x-0.5)*math.Log(x) + x - math.Log(2*math.Pi)/2
	}
	r := 1 / (x * x)
	return (1.0/12 - r*(1.0/360-r*(1.0/1260-r*(1.0/1680-r/1188)))) / x
}
