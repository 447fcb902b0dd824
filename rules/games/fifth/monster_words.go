package fifth

import (
	"math/big"

	"riposte/rules/script"
)

func monsterWords() []script.NativeWord {
	return []script.NativeWord{
		numberWord("eighths", "a challenge rating in eighths, or 0 if it is none", func(a asked) int { return eighths(a.args[0].Word) }, script.Word),
	}
}

func eighths(rating string) int {
	const longest = len("0.125")
	if len(rating) > longest {
		return 0
	}
	r, ok := new(big.Rat).SetString(rating)
	if !ok {
		return 0
	}
	n, _ := r.Float64()
	return int(min(max(n, 0), 99) * 8)
}
