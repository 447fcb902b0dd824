package fifth_test

import "testing"

func TestDamageThatTemporaryHitPointsTakeCountsAgainstConcentration(t *testing.T) {
	padded := holding(t).GM(set("Ilsa", "temp=20"))
	padded.Fork().GM(hurt("Ilsa", "3"), 9).Want("Ilsa hp 90", "Ilsa is not concentrating")
	padded.Fork().GM(hurt("Ilsa", "30"), 14).Want("Ilsa hp 80", "Ilsa is not concentrating")
	padded.GM(hurt("Ilsa", "30"), 15).Want("Ilsa is concentrating")
}
