#include "term/decoder.h"

#include <math.h>
#include <wctype.h>

#include "term/sequence.h"

static const double ESCAPE_SECONDS = 0.05;
/* Past this, an O after Esc is the letter. A bracket is a sequence however late it comes. */
static const double STALE_LETTER_SECONDS = 3;

static int decode_plain(Decoder *decoder, unsigned char byte, Input *input)
{
    wchar_t character = byte;
    if (byte >= 0x80) {
        const size_t length = mbrtowc(&character, (const char *)&byte, 1, &decoder->utf8);
        if (length == (size_t)-2)
            return 0;
        if (length == (size_t)-1)
            character = 0;
    }
    decoder->utf8 = (mbstate_t){0};

    if (character == '\n' || character == '\b')
        character = character == '\n' ? INPUT_ENTER : INPUT_BACKSPACE;
    if (character < ' ' && character != INPUT_ENTER && character != INPUT_TAB) {
        *input = (Input){.kind = INPUT_CONTROL_KEY, .key = (int)towlower((wint_t)character + '@')};
        return character != 0;
    }
    *input = sequence_typed(character);
    return 1;
}

static int continue_sequence(Decoder *decoder, unsigned char byte, Input *input)
{
    const bool opens = decoder->length == 1 && decoder->bytes[0] == '[';
    if (opens && (byte == 'M' || byte == '[')) {
        decoder->state = byte == 'M' ? DECODER_OLD_MOUSE : DECODER_FUNCTION_KEY;
        decoder->length = 0;
        return 0;
    }
    const bool fits = decoder->length < SEQUENCE_BYTES_MAX - 1;
    if (fits)
        decoder->bytes[decoder->length++] = byte;
    if (byte < '@')
        return 0;
    decoder->state = DECODER_GROUND;
    decoder->bytes[decoder->length] = '\0';
    return fits && sequence_decode((const char *)decoder->bytes + 1, input);
}

static int continue_old_mouse(Decoder *decoder, unsigned char byte, Input *input)
{
    unsigned char *const bytes = decoder->bytes;
    bytes[decoder->length++] = byte;
    if (decoder->length < 3)
        return 0;
    decoder->state = DECODER_GROUND;
    const int code = bytes[0] - ' ';
    return sequence_mouse(code, bytes[1] - ' ', bytes[2] - ' ', (code & 0x63) == 3, input);
}

static bool opens_sequence(const Decoder *decoder, unsigned char byte, double now)
{
    return (decoder->state == DECODER_ESCAPE || decoder->state == DECODER_STALE_ESCAPE) &&
           (byte == '[' || (byte == 'O' && now - decoder->escape_time < STALE_LETTER_SECONDS));
}

static int decode(Decoder *decoder, unsigned char byte, double now, Input *inputs)
{
    /* A control byte ends any sequence, so that Ctrl-C works whatever came before it. */
    if (byte >= ' ' && decoder->state == DECODER_SEQUENCE)
        return continue_sequence(decoder, byte, inputs);
    if (byte >= ' ' && decoder->state == DECODER_OLD_MOUSE)
        return continue_old_mouse(decoder, byte, inputs);
    if (opens_sequence(decoder, byte, now)) {
        decoder->state = DECODER_SEQUENCE;
        decoder->bytes[0] = byte;
        decoder->length = 1;
        return 0;
    }

    const DecoderState was = decoder->state;
    decoder->state = byte == INPUT_ESCAPE ? DECODER_ESCAPE : DECODER_GROUND;
    decoder->escape_time = now;
    int count = 0;
    if (was == DECODER_ESCAPE)
        inputs[count++] = sequence_typed(INPUT_ESCAPE);
    if (byte != INPUT_ESCAPE && (was != DECODER_FUNCTION_KEY || byte < ' '))
        count += decode_plain(decoder, byte, &inputs[count]);
    return count;
}

int decoder_feed(Decoder *decoder, unsigned char byte, double now, Input inputs[DECODER_INPUTS_MAX])
{
    const int count = decode(decoder, byte, now, inputs);
    for (int i = 0; i < count; i++)
        inputs[i].time = now;
    return count;
}

double decoder_deadline(const Decoder *decoder)
{
    return decoder->state == DECODER_ESCAPE ? decoder->escape_time + ESCAPE_SECONDS : HUGE_VAL;
}

bool decoder_expire(Decoder *decoder, double now, Input *input)
{
    if (now < decoder_deadline(decoder))
        return false;
    decoder->state = DECODER_STALE_ESCAPE;
    *input = sequence_typed(INPUT_ESCAPE);
    input->time = now;
    return true;
}
