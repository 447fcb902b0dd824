package store

import (
	"syscall"

	bolt "go.etcd.io/bbolt"
)

// releasePages takes the file's pages off the process's account, where reading a long log would leave them all.
// They stay in the kernel's cache. The mapping is read-only, and cannot move during a transaction.
func (b *boltBackend) releasePages() {
	_ = b.db.View(func(tx *bolt.Tx) error { // it is only advice
		_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, b.db.Info().Data, uintptr(tx.Size()), syscall.MADV_DONTNEED)
		return nil
	})
}
