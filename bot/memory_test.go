package bot

import "testing"

func TestTheMemoryLimitRisesOnlyForWhatStaysInUse(t *testing.T) {
	const mib = 1 << 20
	equal(t, "as usual", memoryLimit(40*mib, 45*mib), 148*mib)
	equal(t, "for a moment", memoryLimit(40*mib, 300*mib), 148*mib)
	equal(t, "for good", memoryLimit(300*mib, 310*mib), 498*mib)
}
