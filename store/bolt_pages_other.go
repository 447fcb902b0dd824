//go:build !linux

package store

func (*boltBackend) releasePages() {}
