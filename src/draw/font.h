/* Pixel lettering: banners and the logo. */
#ifndef DRAW_FONT_H
#define DRAW_FONT_H

#include "draw/canvas.h"

/* Whether the font has all of the text's characters, and the room is large enough for them. */
bool font_fits(const Canvas *canvas, Rect room, const char *text);
/* Capitals, as large as fits in the room and centred in it, with an outline and a shadow that may
 * reach just beyond. What does not fit is ordinary text. */
void font_banner(Canvas *canvas, Rect room, const char *text, Hue hue);
/* The program's name, likewise. */
void font_logo(Canvas *canvas, Rect room);

#endif
