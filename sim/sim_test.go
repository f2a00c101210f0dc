package sim

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"thumbtack/estimator"
)

// Replay lines rest on these. If one fails, mend the code, never the value.
func TestSeedsArePinned(t *testing.T) {
	tack := NewTack(4821, 0.6)
	letters := ""
	for n := range int64(24) {
		letters += string("TH"[tack.Heads(n+1)-tack.Heads(n)])
	}
	small := Repeats{7, estimator.Binomial{N: 100, Theta: estimator.Typed(0.6)}, 1000}
	huge := Repeats{7, estimator.Binomial{N: 1e12, Theta: estimator.Typed(0.6)}, 1e12}
	points := Points{3, Sine, 0.3}
	xs := points.X(3)
	total := 0.0
	for _, f := range Functions {
		for _, y := range (Points{3, f, 0.3}).Y(points.X(100_000), 2)[1] {
			total += y
		}
	}
	for i, c := range [][2]string{
		{fmt.Sprint(HiddenTheta(0), HiddenTheta(4821), HiddenTheta(MaxSeed), NextSeed(4821)), "0.833 0.521 0.756 828911"},
		{letters, "THHHHTHHTTHHHTTHTTTTTHTH"},
		{fmt.Sprint(tack.Heads(1000), tack.Heads(1e6), tack.Heads(1e9), tack.Heads(1e12)), "618 599723 599975708 599998449408"},
		{fmt.Sprint(NewTack(1, 0.001).Heads(123456789), NewSample(1, 0.6).Heads(1e4)), "123571 5947"},
		{fmt.Sprint(small.Latest(5), small.AtMost([]int64{50, 60, 69})), "[68 62 64 64 62] [20 538 978]"},
		{fmt.Sprint(huge.Latest(2), huge.AtMost([]int64{6e11 - 2e6, 6e11, 6e11 + 1e6})), "[600000158634 600000329250] [22281323 500000286543 979386713962]"},
		{fmt.Sprint(xs, points.Y(xs, 1)[0]), "[0.7006662883400231 0.318700277089918 0.9367342658398128] [-1.047997614339453 0.7237604767802563 -0.16984502582865857]"},
		{fmt.Sprint(total), "-325.46256244399575"},
	} {
		if c[0] != c[1] {
			t.Errorf("pin %d: got %q, want %q", i, c[0], c[1])
		}
	}
}

// fair checks draws against their distribution by the Dvoretzky–Kiefer–Wolfowitz
// bound, which a right sampler breaks once in a million.
func fair(t *testing.T, draws []int64, d estimator.Binomial) {
	t.Helper()
	slices.Sort(draws)
	count := float64(len(draws))
	for i, k := range draws {
		below, atMost := d.CDF(k-1).P, d.CDF(k).P
		if gap := max(below-float64(i)/count, float64(i+1)/count-atMost); gap > estimator.HalfWidth(int64(count), 1e-6) {
			t.Fatalf("Binomial(%d, %v): the CDF is off by %.4f at %d", d.N, d.Theta.P, gap, k)
		}
	}
}

func TestFairDrawsAreBinomial(t *testing.T) {
	k := key(1)
	for _, n := range []int64{1, 63, 64, 65, 512, 513, 1000, 1e6 + 1, 1 << 42} {
		draws := make([]int64, 100_000)
		for i := range draws {
			draws[i] = k.fair(n)
		}
		fair(t, draws, estimator.Binomial{N: n, Theta: estimator.NewProb(0.5)})
	}
}

func TestTheNormalShortcutAgreesWithTheExactTest(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 100_000 {
		n := 513 + r.Int64N(1<<r.IntN(40))
		d := estimator.Binomial{N: n, Theta: estimator.NewProb(0.5)}
		x := min(max(n/2+int64(8*r.NormFloat64()*d.Spread()), 0), n)
		exact := d.LogProb(x) - d.LogProb(n/2)
		if off := math.Ldexp(1, -r.IntN(30)); !underFair(n, x, exact-off) || underFair(n, x, exact+off) {
			t.Fatalf("n = %d, x = %d, %v from the curve", n, x, off)
		}
	}
}

func TestEveryStretchOfFlipsIsBinomial(t *testing.T) {
	for _, theta := range []float64{0.001, 0.6} {
		for _, stretch := range [][2]int64{{0, 1}, {0, 10}, {60, 70}, {500, 5000}, {1e9, 1e9 + 8}, {0, 1e12}} {
			draws := make([]int64, 5000)
			for seed := range draws {
				at := []int64{stretch[0], stretch[1]}
				NewTack(int64(seed), theta).Count(at)
				draws[seed] = at[1] - at[0]
			}
			fair(t, draws, estimator.Binomial{N: stretch[1] - stretch[0], Theta: estimator.Typed(theta)})
		}
	}
}

func TestNeighbouringFlipsAreIndependent(t *testing.T) {
	at := make([]int64, 100_001)
	for i := range at {
		at[i] = 1e6 + int64(i)
	}
	NewTack(5, 0.5).Count(at)
	var changes []int64 // in each ten flips
	for start := 0; start+11 < len(at); start += 10 {
		var count int64
		for i := start; i < start+10; i++ {
			count += (at[i+1] - at[i]) ^ (at[i+2] - at[i+1])
		}
		changes = append(changes, count)
	}
	fair(t, changes, estimator.Binomial{N: 10, Theta: estimator.NewProb(0.5)})
}

func TestCountIsHeadsAtEachPosition(t *testing.T) {
	r, tack := rand.New(rand.NewPCG(2, 2)), NewTack(9, 0.3)
	ns := []int64{0, 0, 63, 64, 65, 576, MaxFlips}
	for range 200 {
		ns = append(ns, r.Int64N(1<<r.IntN(39)+1))
	}
	slices.Sort(ns)
	heads := slices.Clone(ns)
	tack.Count(heads)
	for i, n := range ns {
		if heads[i] != tack.Heads(n) || i > 0 && (heads[i] < heads[i-1] || heads[i]-heads[i-1] > n-ns[i-1]) {
			t.Fatalf("at %d: %d together, %d alone", n, heads[i], tack.Heads(n))
		}
	}
}

func TestCertainTacks(t *testing.T) {
	if none, all := NewTack(1, 0).Heads(MaxFlips), NewTack(1, 1).Heads(MaxFlips); none != 0 || all != MaxFlips {
		t.Errorf("θ = 0 gives %d heads and θ = 1 gives %d", none, all)
	}
}

func TestRepeatsAreTheSameHoweverTheyAreAskedFor(t *testing.T) {
	for _, n := range []int64{0, 5, 100, 1e12} {
		r := Repeats{3, estimator.Binomial{N: n, Theta: estimator.Typed(0.6)}, 3000}
		all := r.Latest(3000)
		r.Count = 2000
		if !slices.Equal(r.Latest(40), all[1960:2000]) {
			t.Errorf("N = %d: adding repeats changed earlier ones", n)
		}
		ks := slices.Sorted(slices.Values(all[:2000]))
		for i, count := range r.AtMost(ks) {
			if want, _ := slices.BinarySearch(ks, ks[i]+1); count != int64(want) {
				t.Fatalf("N = %d: %d repeats have at most %d heads, but AtMost says %d", n, want, ks[i], count)
			}
		}
		fair(t, all, r.Experiment)
	}
}

func TestObservedRatesAreWithinSamplingError(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for seed := range int64(300) {
		d := estimator.Binomial{N: 1 + random.Int64N(1<<random.IntN(39)), Theta: estimator.NewProb(random.Float64())}
		r := Repeats{seed, d, 1000 << random.IntN(29)}
		reach := 3 * random.Float64() * d.Spread()
		hits := estimator.Range{Low: int64(d.Mean() - reach), High: int64(d.Mean() + reach)}
		if off := float64(r.Inside(hits))/float64(r.Count) - d.Inside(hits); math.Abs(off) > estimator.HalfWidth(r.Count, 1e-8) {
			t.Errorf("%+v: off by %v", r, off)
		}
	}
}

func TestPointsStayPut(t *testing.T) {
	few, many := Points{1, Sine, 0.3}, Points{1, Cubic, 0.6}
	xs, more := few.X(10), many.X(50)
	ys, others := few.Y(xs, 1)[0], many.Y(more, 21)[0]
	for i, x := range xs {
		if noise := (ys[i] - Sine.At(x)) / 0.3; x != more[i] || math.Abs(noise-(others[i]-Cubic.At(x))/0.6) > 1e-12 {
			t.Errorf("point %d was drawn again", i)
		}
	}
}

func TestSineIsTheSine(t *testing.T) {
	for x := 0.0; x <= 1; x += 1.0 / 1024 {
		if got, want := Sine.At(x), math.Sin(2*math.Pi*x); math.Abs(got-want) > 1e-15 {
			t.Fatalf("at %v: %v, want %v", x, got, want)
		}
	}
}

func BenchmarkHeads(b *testing.B) {
	for b.Loop() {
		NewTack(1, 0.6).Heads(MaxFlips)
	}
}

func BenchmarkRepeats(b *testing.B) {
	d := estimator.Binomial{N: 1e12, Theta: estimator.Typed(0.6)}
	for b.Loop() {
		Repeats{1, d, 1e7}.Inside(estimator.Range{Low: 6e11 - 1e6, High: 6e11 + 1e6})
	}
}
