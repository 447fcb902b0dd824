package bot

import (
	"errors"
	"net/http"
	"time"

	"riposte/bot/rest"
	"riposte/store"
)

// permanent reports whether trying again would fail in the same way.
func permanent(err error) bool {
	return errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrNewer) || rejected(err)
}

// rejected reports whether Discord will not take a message, whenever and however it is sent.
func rejected(err error) bool {
	refusal, ok := errors.AsType[*rest.Error](err)
	return ok && (refusal.Status == http.StatusBadRequest || refusal.Status == http.StatusRequestEntityTooLarge) &&
		refusal.Code != rest.AlreadyAcknowledged && refusal.Code != rest.ThreadArchived && !deniesAccess(err)
}

// rateLimit returns how long Discord asked the bot to wait, and whether that was for a rate limit.
func rateLimit(err error) (wait time.Duration, limited bool) {
	if refusal, ok := errors.AsType[*rest.Error](err); ok {
		return refusal.RetryAfter, refusal.Status == http.StatusTooManyRequests && refusal.RetryAfter > 0
	}
	return 0, false
}
