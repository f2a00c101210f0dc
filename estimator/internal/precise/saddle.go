package precise

import "math"

// LogKernel is ln(θᵃ(1−θ)ᵇ / B(a, b)) for a, b > 0, the core of both the Beta
// density and the binomial probability.
//
// It uses Loader's saddle-point form (2000): the value at the peak, less the
// fall from there. Both are small, so nothing large cancels.
func LogKernel(a, b float64, theta Prob) float64 {
	return logKernelPeak(a, b) - Deviance(a, b, theta)
}

// logKernelPeak is LogKernel at its peak, θ = a/(a+b).
func logKernelPeak(a, b float64) float64 {
	n := a + b
	return math.Log(a*b/(2*math.Pi*n))/2 + stirlingError(n) - stirlingError(a) - stirlingError(b)
}

// Deviance is how far a·ln θ + b·ln(1−θ) lies below its peak.
func Deviance(a, b float64, theta Prob) float64 {
	excess := Excess(a, b, theta)
	return deviancePart(a, (a+b)*theta.P, excess) + deviancePart(b, (a+b)*theta.Q, -excess)
}

// deviancePart is x·ln(x/mean) − excess, where excess = x − mean.
func deviancePart(x, mean, excess float64) float64 {
	if x == 0 {
		return mean
	}
	v := excess / (x + mean)
	nearMean := math.Abs(v) <= 0.1 // false for NaN, on which the series would never end
	if !nearMean {
		return x*logRatio(x, mean) - excess
	}
	// ln(x/mean) = 2(v + v³/3 + v⁵/5 + …), and 2xv − excess = excess·v.
	sum := excess * v
	power := 2 * x * v
	for k := 3.0; ; k += 2 {
		power *= v * v
		next := sum + power/k
		if next == sum {
			return sum
		}
		sum = next
	}
}

// logRatio is ln(x/y), even where y is so small that x/y overflows.
func logRatio(x, y float64) float64 {
	if ratio := x / y; ratio <= math.MaxFloat64 {
		return math.Log(ratio)
	}
	// y may be subnormal, which math.Log gets wrong on some platforms, so it is scaled by 2⁶⁴.
	return math.Log(x) - math.Log(y*0x1p64) + 64*math.Ln2
}

// stirlingError is ln Γ(x) minus Stirling's formula for it.
func stirlingError(x float64) float64 {
	const seriesFrom = 15 // from here on, five terms of Stirling's series are enough
	if x < seriesFrom {
		logGamma, _ := math.Lgamma(x)
		return logGamma - (x-0.5)*math.Log(x) + x - math.Log(2*math.Pi)/2
	}
	r := 1 / (x * x)
	return (1.0/12 - r*(1.0/360-r*(1.0/1260-r*(1.0/1680-r/1188)))) / x
}
