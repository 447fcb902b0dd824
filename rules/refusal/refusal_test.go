package refusal_test

import (
	"errors"
	"testing"

	"riposte/rules/refusal"
)

func TestAReasonLeavesOutOnlyTheHint(t *testing.T) {
	far := refusal.New("%s is too far. %v", "Dr. A/b: C", refusal.Hint("/move to %s first.", "St. Anne"))
	for _, c := range []struct {
		err           error
		whole, reason string
	}{
		{far, "Dr. A/b: C is too far. /move to St. Anne first.", "Dr. A/b: C is too far."},
		{refusal.New("In %s: %v", "to", far), "In to: Dr. A/b: C is too far. /move to St. Anne first.", "In to: Dr. A/b: C is too far."},
		{refusal.New("It is shut. The sign says: no."), "It is shut. The sign says: no.", "It is shut. The sign says: no."},
		{errors.New("a fault"), "a fault", "a fault"},
	} {
		if whole, reason := c.err.Error(), refusal.Reason(c.err); whole != c.whole || reason != c.reason {
			t.Errorf("got %q and %q, want %q and %q", whole, reason, c.whole, c.reason)
		}
	}
}

func TestAnUnmaskedHintIsStillAHint(t *testing.T) {
	shade := refusal.Secret{Whole: "Shade", Masked: "someone"}
	r, _ := errors.AsType[*refusal.Refusal](refusal.New("%s is near. %v", shade, refusal.Hint("/attack %s.", shade)))
	if whole := refusal.Unmask(r); whole.Error() != "Shade is near. /attack Shade." || refusal.Reason(whole) != "Shade is near." {
		t.Errorf("got %q, and the reason %q", whole, refusal.Reason(whole))
	}
}
