// Package downtime resolves what a party does between fights, in a fight that is thrown away.
package downtime
