// Package scenes carries out /scene: the fights that a GM has prepared.
package scenes
