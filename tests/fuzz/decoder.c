#include <assert.h>

#include "fuzz/fuzz.h"
#include "games/breakout/breakout.h"
#include "play/controls.h"
#include "term/decoder.h"
#include "ui/keys.h"

/* A byte's own value sets the delay before it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Viewport VIEW = {.scale_x = 1};
    Decoder decoder = {0};
    Controls controls = controls_new(&BREAKOUT);
    Input inputs[DECODER_INPUTS_MAX];
    double now = 1;
    for (size_t i = 0; i < size; i++) {
        now += data[i] % 8 * 0.02;
        decoder_expire(&decoder, now, inputs);
        const int count = decoder_feed(&decoder, data[i], now, inputs);
        for (int j = 0; j < count; j++) {
            assert(inputs[j].text == 0 || inputs[j].text >= L' ');
            inputs[j].control = keys_look_up(&SETTINGS_DEFAULT, &inputs[j]);
            controls_input(&controls, &inputs[j], &VIEW);
        }
        const int move = controls_tick(&controls, now, &VIEW).move;
        assert(move >= -2 && move <= 2);
    }
    /* Whatever came before, Ctrl-C gets through. */
    const int count = decoder_feed(&decoder, 3, now, inputs);
    assert(count > 0 && inputs[count - 1].kind == INPUT_CONTROL_KEY &&
           inputs[count - 1].key == 'c');
    return 0;
}
