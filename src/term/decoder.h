/* Turns bytes into inputs, one byte at a time, so that it never matters where a read ends. Every
 * well-formed sequence, string and paste is consumed whole, whether or not it means anything here.
 */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include "term/sequence.h"

enum { DECODER_INPUTS_MAX = SEQUENCE_INPUTS_MAX + 1, SEQUENCE_BYTES_MAX = 96 };

typedef enum {
    DECODER_GROUND,
    DECODER_ESCAPE,
    DECODER_STALE_ESCAPE, /* already reported as the Esc key; a sequence may still follow */
    DECODER_SEQUENCE,     /* after ESC [ or ESC O */
    DECODER_OLD_MOUSE,    /* three raw bytes follow */
    DECODER_LAST_BYTE,    /* of a sequence that means nothing here */
    DECODER_STRING,       /* OSC, DCS and their like */
    DECODER_STRING_END,   /* after an ESC in one */
} DecoderState;

/* Start from {0}. */
typedef struct {
    DecoderState state;
    double last_time;  /* of a byte */
    bool after_escape; /* an ESC came just before this key or sequence: Alt, or else the Esc key */
    bool in_paste;
    double last_pasted;
    int length;
    unsigned char bytes[SEQUENCE_BYTES_MAX];
    mbstate_t character;
} Decoder;

/* Returns how many inputs the byte completed. */
int decoder_feed(Decoder *decoder, unsigned char byte, double now,
                 Input inputs[DECODER_INPUTS_MAX]);

/* When a waiting Esc will count as the key rather than the start of a sequence; or HUGE_VAL. */
double decoder_deadline(const Decoder *decoder);
/* Reports that Esc, if its time has come. */
bool decoder_expire(Decoder *decoder, double now, Input *input);

#endif
