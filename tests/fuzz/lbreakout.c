#include "levels/lbreakout.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_pack(lbreakout_read, data, size);
    return 0;
}
