/* Turns bytes into inputs, one byte at a time, so that it never matters where a read ends. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "term/input.h"

enum { DECODER_INPUTS_MAX = 2, SEQUENCE_BYTES_MAX = 48 };

typedef enum {
    DECODER_GROUND,
    DECODER_ESCAPE,
    DECODER_STALE_ESCAPE, /* already reported as the Esc key; a sequence may still follow */
    DECODER_SEQUENCE,
    DECODER_OLD_MOUSE,    /* three raw bytes follow */
    DECODER_FUNCTION_KEY, /* the Linux console's: one letter follows */
} DecoderState;

/* Start from {0}. */
typedef struct {
    DecoderState state;
    double escape_time;
    int length;
    unsigned char bytes[SEQUENCE_BYTES_MAX];
    mbstate_t utf8;
} Decoder;

/* Returns how many inputs the byte completed. */
int decoder_feed(Decoder *decoder, unsigned char byte, double now,
                 Input inputs[DECODER_INPUTS_MAX]);

/* When a waiting Esc will count as the key rather than the start of a sequence; or HUGE_VAL. */
double decoder_deadline(const Decoder *decoder);
/* Reports that Esc, if its time has come. */
bool decoder_expire(Decoder *decoder, double now, Input *input);

#endif
