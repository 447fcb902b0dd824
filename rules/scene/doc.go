// Package scene saves a fight as its GM laid it out, and opens a fight, from a scene or empty.
package scene
