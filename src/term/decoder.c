#include "term/decoder.h"

#include <math.h>
#include <string.h>
#include <wctype.h>

#include "base/text.h"

/* In seconds of silence. An Esc alone is the key after the first. */
static const double ESCAPE_WAIT = 0.05;
/* Past this, an O after Esc is the letter. A bracket is a sequence however late it comes. */
static const double LETTER_WAIT = 3;
/* Alt with ] or P looks like the start of a string, and a paste can lose its end. Neither may leave
 * the keyboard dead. */
static const double STRING_WAIT = 0.5;
static const double PASTE_WAIT = 5;

enum { BELL = 7, CTRL_C = 3 };

/* 0 for a byte that completes nothing. */
static wchar_t convert(Decoder *decoder, unsigned char byte)
{
    if (byte < 0x80 && mbsinit(&decoder->character))
        return byte;
    wchar_t character = 0;
    const locale_t ours = uselocale(text_terminal_locale());
    const size_t length = mbrtowc(&character, (const char *)&byte, 1, &decoder->character);
    uselocale(ours);
    if (length == (size_t)-2)
        return 0;
    decoder->character = (mbstate_t){0};
    /* A plain byte after half a character is still itself. */
    return length != (size_t)-1 ? character : byte < 0x80 ? byte : 0;
}

static int decode_plain(Decoder *decoder, unsigned char byte, Input *input)
{
    wchar_t character = convert(decoder, byte);
    if (character == '\n' || character == '\b')
        character = character == '\n' ? INPUT_ENTER : INPUT_BACKSPACE;
    if (character >= ' ' || character == INPUT_ENTER || character == INPUT_TAB)
        *input = sequence_typed(character);
    else
        *input = (Input){.kind = INPUT_CONTROL_KEY, .key = (int)towlower((wint_t)character + '@')};
    return character != 0;
}

static int finish_sequence(Decoder *decoder, Input *inputs)
{
    const char *const sequence = (const char *)decoder->bytes;
    const bool is_paste_mark = strcmp(sequence, "[200~") == 0 || strcmp(sequence, "[201~") == 0;
    if (is_paste_mark) {
        decoder->in_paste = sequence[3] == '0';
        decoder->last_pasted = decoder->last_time;
    }
    return is_paste_mark ? 0 : sequence_decode(sequence, inputs);
}

static int continue_sequence(Decoder *decoder, unsigned char byte, Input *inputs)
{
    /* An old mouse report, or a function key of the Linux console. */
    if (decoder->length == 1 && decoder->bytes[0] == '[' && (byte == 'M' || byte == '[')) {
        decoder->state = byte == 'M' ? DECODER_OLD_MOUSE : DECODER_LAST_BYTE;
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
    return fits ? finish_sequence(decoder, inputs) : 0;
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

static void open_sequence(Decoder *decoder, unsigned char byte)
{
    decoder->state = DECODER_SEQUENCE;
    decoder->bytes[0] = byte;
    decoder->length = 1;
}

static int follow_escape(Decoder *decoder, unsigned char byte, Input *inputs)
{
    if (byte == '[' || byte == 'O') {
        open_sequence(decoder, byte);
    } else if (strchr("]P_^X", byte)) {
        decoder->state = DECODER_STRING;
    } else if (byte < '0') {
        decoder->state = DECODER_LAST_BYTE;
    } else {
        decoder->state = DECODER_GROUND;
        decoder->after_escape = true;
        return decode_plain(decoder, byte, inputs);
    }
    return 0;
}

/* A byte that is no control code goes on with whatever has begun. */
static int take_ordinary(Decoder *decoder, unsigned char byte, double silence, Input *inputs)
{
    switch (decoder->state) {
    case DECODER_ESCAPE: return follow_escape(decoder, byte, inputs);
    case DECODER_SEQUENCE: return continue_sequence(decoder, byte, inputs);
    case DECODER_OLD_MOUSE: return continue_old_mouse(decoder, byte, inputs);
    case DECODER_STRING: return 0;
    case DECODER_STRING_END: /* anything but a backslash breaks the string off */
        decoder->state = DECODER_GROUND;
        return byte == '\\' ? 0 : follow_escape(decoder, byte, inputs);
    case DECODER_LAST_BYTE:
        decoder->state = byte < '0' ? DECODER_LAST_BYTE : DECODER_GROUND;
        return 0;
    case DECODER_STALE_ESCAPE:
        if (byte == '[' || (byte == 'O' && silence < LETTER_WAIT)) {
            open_sequence(decoder, byte);
            return 0;
        }
        break;
    case DECODER_GROUND: break;
    }
    decoder->state = DECODER_GROUND;
    return decode_plain(decoder, byte, inputs);
}

/* A control code ends whatever has begun, so that Ctrl-C always works. */
static int take_control(Decoder *decoder, unsigned char byte, Input *inputs)
{
    const DecoderState was = decoder->state;
    if (byte == INPUT_ESCAPE) {
        const bool is_third = was == DECODER_ESCAPE && decoder->after_escape;
        decoder->state = was == DECODER_STRING ? DECODER_STRING_END : DECODER_ESCAPE;
        decoder->after_escape = was == DECODER_ESCAPE;
        *inputs = sequence_typed(INPUT_ESCAPE);
        return is_third;
    }
    decoder->state = DECODER_GROUND;
    decoder->after_escape = was == DECODER_ESCAPE && byte != CTRL_C;
    if (byte == CTRL_C)
        decoder->in_paste = false;
    return was == DECODER_STRING && byte == BELL ? 0 : decode_plain(decoder, byte, inputs);
}

static bool is_keystroke(const Input *input)
{
    return input->kind == INPUT_KEY || input->kind == INPUT_CONTROL_KEY;
}

/* An ESC before a key is Alt, which is not ours. Before anything else it was the Esc key. */
static int settle_escape(Decoder *decoder, int count, Input *inputs)
{
    if (!decoder->after_escape || decoder->state != DECODER_GROUND || !mbsinit(&decoder->character))
        return count;
    decoder->after_escape = false;
    if (count == 0 || is_keystroke(inputs))
        return 0;
    memmove(inputs + 1, inputs, (size_t)count * sizeof *inputs);
    inputs[0] = sequence_typed(INPUT_ESCAPE);
    return count + 1;
}

/* Of a paste's keys only the text is left. */
static int settle_paste(Decoder *decoder, int count, Input *inputs)
{
    if (count > 0 && is_keystroke(inputs))
        decoder->last_pasted = decoder->last_time;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (!is_keystroke(&inputs[i]))
            inputs[kept++] = inputs[i];
        else if (input_text(&inputs[i]))
            inputs[kept++] = (Input){.kind = INPUT_PASTED, .text = inputs[i].text};
    return kept;
}

static void give_up_waiting(Decoder *decoder, double silence)
{
    const DecoderState state = decoder->state;
    if (((state == DECODER_STRING || state == DECODER_STRING_END) && silence > STRING_WAIT) ||
        (state == DECODER_LAST_BYTE && silence > ESCAPE_WAIT))
        decoder->state = DECODER_GROUND;
    if (decoder->last_time - decoder->last_pasted > PASTE_WAIT)
        decoder->in_paste = false;
}

int decoder_feed(Decoder *decoder, unsigned char byte, double now, Input inputs[DECODER_INPUTS_MAX])
{
    const double silence = now - decoder->last_time;
    decoder->last_time = now;
    give_up_waiting(decoder, silence);
    int count = byte < ' ' ? take_control(decoder, byte, inputs)
                           : take_ordinary(decoder, byte, silence, inputs);
    count = settle_escape(decoder, count, inputs);
    if (decoder->in_paste)
        count = settle_paste(decoder, count, inputs);
    for (int i = 0; i < count; i++)
        inputs[i].time = now;
    return count;
}

double decoder_deadline(const Decoder *decoder)
{
    return decoder->state == DECODER_ESCAPE && !decoder->in_paste ? decoder->last_time + ESCAPE_WAIT
                                                                  : HUGE_VAL;
}

bool decoder_expire(Decoder *decoder, double now, Input *input)
{
    if (now < decoder_deadline(decoder))
        return false;
    decoder->state = DECODER_STALE_ESCAPE;
    decoder->after_escape = false;
    *input = sequence_typed(INPUT_ESCAPE);
    input->time = now;
    return true;
}
