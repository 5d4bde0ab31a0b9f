/* The shapes of the banner font's letters, as dots. */
#ifndef DRAW_TYPEFACE_H
#define DRAW_TYPEFACE_H

enum { LETTER_HEIGHT = 5 };
/* A bit for each corner of a dot: top left, top right, bottom left and bottom right. */
enum { CORNERS_ALL = 15 };

typedef struct {
    const char *const *rows;
    int start, width;
} Letter;

/* Small letters are capitals. The width is 0 for a character that the face lacks. */
Letter typeface_letter(char character);
/* Which corners of a dot are inked: all if it is set. An empty dot has those where two others meet
 * only at a point, so that an enlarged letter has slopes and not stairs. */
unsigned typeface_corners(const Letter *letter, int column, int row);

#endif
