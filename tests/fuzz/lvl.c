#include "levels/lvl.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_pack(lvl_read_leniently, data, size);
    return 0;
}
