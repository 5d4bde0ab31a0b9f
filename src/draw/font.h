/* Pixel lettering: banners and the logo. */
#ifndef DRAW_FONT_H
#define DRAW_FONT_H

#include "draw/canvas.h"

/* Those capitals that the banners use, as large as fits in the room and centred in it. Where pixels
 * would not read well it is ordinary text. */
void font_banner(Canvas *canvas, Rect room, const char *text, Hue hue);

/* The program's name, likewise. */
void font_logo(Canvas *canvas, Rect room);

#endif
