package launch

import "syscall"

// Tabs crash once shared memory runs out, and a container has 64 MB of it by default.
const minSharedMemory = 1 << 30

// smallSharedMemory says whether /dev/shm is missing or has too little room.
func smallSharedMemory() bool {
	var stat syscall.Statfs_t
	if err := syscall.Statfs("/dev/shm", &stat); err != nil {
		return true
	}
	return stat.Bavail*uint64(stat.Bsize) < minSharedMemory
}
