// Package admin carries out /setup and /privacy: a server's settings, and the data that it holds.
package admin
