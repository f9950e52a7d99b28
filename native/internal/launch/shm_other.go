//go:build !linux

package launch

// smallSharedMemory is false where the browser does not use /dev/shm.
func smallSharedMemory() bool { return false }
