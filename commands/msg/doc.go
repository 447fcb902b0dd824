// Package msg is what goes into the referee and what comes out: a Request, and a Response that fits Discord's limits.
package msg
