/* Decides when the next frame may go, and has it painted and sent. A frame that must wait is not
 * kept: the one that goes in the end shows the latest state. */
#ifndef TERM_FRAMES_H
#define TERM_FRAMES_H

#include "term/client.h"
#include "term/link.h"
#include "term/rate_limit.h"

/* Each outranks those before it. */
typedef enum {
    FRAME_NOT_WANTED,
    FRAME_FOR_TICK,  /* the timer bounds these */
    FRAME_FOR_INPUT, /* the rate limit bounds these, and the whole ones */
    FRAME_WHOLE,     /* from nothing, at the window's present size */
} FrameNeed;

typedef struct {
    const LoopClient *client;
    Display *display;
    Placement placement; /* of the last frame */
    Link link;
    RateLimit rate_limit;
    FrameNeed need;
} Frames;

/* The first frame is a whole one. */
Frames frames_new(const LoopClient *client, Display *display);
void frames_request(Frames *frames, FrameNeed need);
/* Looks after the link, and brings the client's facts about it up to date. It comes after input has
 * been read, and before ticks and frames. */
void frames_tend(Frames *frames, double now);
/* Sends a frame if one is wanted and may go. Returns when to tend and offer again, or HUGE_VAL if
 * only a request, a reply or an emptied output queue can change the answer. */
double frames_offer(Frames *frames, double now);

/* Every input must come here first, since replies and keys alike tell of the link. */
void frames_hear(Frames *frames, const Input *input, double now);
/* Something else has had the terminal, and may have taken the replies and the picture. */
void frames_restart(Frames *frames);

#endif
