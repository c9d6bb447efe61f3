package grammar

import (
	"math"
	"slices"
)

// A print is a MinHash of a paragraph's pairs of neighbouring words: the share
// of slots in which two prints agree estimates the share of pairs they have in
// common. Half is reached with about one word in six changed.
const (
	slots     = len(Print{})
	nearSlots = slots / 2
	bands     = slots / 2
	// crowd bounds how many prints are kept under one band, so that a post of
	// many near copies cannot make the search quadratic.
	crowd = 32
)

func printOf(words []string) Print {
	var least [slots]uint64
	for i := range least {
		least[i] = math.MaxUint64
	}
	var previous uint64
	for _, word := range words {
		hash := uint64(14695981039346656037)
		for i := range len(word) {
			hash = (hash ^ uint64(word[i])) * 1099511628211
		}
		pair := mix(previous) ^ hash
		for i := range least {
			least[i] = min(least[i], mix(pair+uint64(i)*0x9e3779b97f4a7c15))
		}
		previous = hash
	}
	var sketch Print
	for i, hash := range least {
		sketch[i] = uint16(hash)
	}
	return sketch
}

func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (p *Print) band(i int) uint64 { return uint64(i)<<32 | uint64(p[2*i])<<16 | uint64(p[2*i+1]) }

func (p *Print) near(other *Print) bool {
	same := 0
	for i := range p {
		if p[i] == other[i] {
			same++
		}
	}
	return same >= nearSlots
}

// Repeated reports for each fresh paragraph whether it wholly or nearly repeats
// one in earlier, or one before it in fresh. Only prints that share a band of
// slots are compared, so the time grows with the sum of the two lengths.
func Repeated(earlier, fresh []Print) []bool {
	repeated := make([]bool, len(fresh))
	index := make(map[uint64][]int, len(fresh)*bands)
	var used [1 << 10]uint64 // one bit for each first slot of an indexed band
	for i := range fresh {
		sketch := &fresh[i]
		for b := range bands {
			key := sketch.band(b)
			repeated[i] = repeated[i] || slices.ContainsFunc(index[key], func(j int) bool { return sketch.near(&fresh[j]) })
			if len(index[key]) < crowd {
				index[key] = append(index[key], i)
			}
			used[sketch[2*b]>>6] |= 1 << (sketch[2*b] & 63)
		}
	}
	for i := range earlier {
		sketch := &earlier[i]
		for b := range bands {
			if used[sketch[2*b]>>6]&(1<<(sketch[2*b]&63)) == 0 {
				continue
			}
			for _, j := range index[sketch.band(b)] {
				repeated[j] = repeated[j] || sketch.near(&fresh[j])
			}
		}
	}
	return repeated
}
