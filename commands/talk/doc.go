// Package talk carries out /say, /check and /roll, which cost no turn and need no fight.
package talk
