package samples

import (
	"hash/crc32"
	"math"
	"slices"
)

// HeldOut splits Lichess's rows in two by their ids. Only the others are fitted or tuned on.
func HeldOut(id string) bool { return crc32.ChecksumIEEE([]byte(id))%2 == 1 }

// LeastSquares solves the normal equations by elimination.
func LeastSquares(rows [][]float64, targets []float64) []float64 {
	n := len(rows[0])
	system := make([][]float64, n)
	for i := range system {
		system[i] = make([]float64, n+1)
		for r, row := range rows {
			for j, x := range row {
				system[i][j] += row[i] * x
			}
			system[i][n] += row[i] * targets[r]
		}
	}
	for i, pivot := range system {
		for k, equation := range system {
			if k == i {
				continue
			}
			factor := equation[i] / pivot[i]
			for j := range equation {
				equation[j] -= factor * pivot[j]
			}
		}
	}
	weights := make([]float64, n)
	for i, equation := range system {
		weights[i] = equation[n] / equation[i]
	}
	return weights
}

// RankCorrelation is Spearman's, with tied values sharing their mean rank.
func RankCorrelation(xs, ys []float64) float64 {
	xs, ys = centredRanks(xs), centredRanks(ys)
	var xy, xx, yy float64
	for i, x := range xs {
		xy, xx, yy = xy+x*ys[i], xx+x*x, yy+ys[i]*ys[i]
	}
	return xy / math.Sqrt(xx*yy)
}

func centredRanks(values []float64) []float64 {
	sorted := slices.Sorted(slices.Values(values))
	ranks := make([]float64, len(values))
	for i, v := range values {
		below, _ := slices.BinarySearch(sorted, v)
		upTo, _ := slices.BinarySearch(sorted, math.Nextafter(v, math.Inf(1)))
		ranks[i] = float64(below+upTo-len(values)) / 2
	}
	return ranks
}
