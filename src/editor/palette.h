/* The tools, kinds, colours and pickups that there are to choose, and where they go. */
#ifndef EDITOR_PALETTE_H
#define EDITOR_PALETTE_H

#include "editor/state.h"

/* It comes after the tools, and is on or off beside any of them. */
enum { SWATCH_MIRROR = TOOL_COUNT };

int palette_size(Section section);
int palette_chosen(const Editor *editor, Section section);
void palette_choose(Editor *editor, Section section, int value);
/* The brush, with that value of SECTION_KIND. */
Brick palette_brick(Brick brush, int kind);

/* Docks it at the right, between those rows, if the window is large enough. */
void palette_arrange(Palette *palette, const Canvas *canvas, int first_row, int rows);
int palette_swatch_at(const Palette *palette, int column, int row);

#endif
