// Go's runtime takes its random bytes from ProcessPrng, which Wine 8 lacks.
__declspec(dllimport) unsigned char SystemFunction036(void *buffer, unsigned int length);

__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long length) { return SystemFunction036(buffer, length); }
