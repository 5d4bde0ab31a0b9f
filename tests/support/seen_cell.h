/* A cell of libvterm's screen as it looks. */
#ifndef SUPPORT_SEEN_CELL_H
#define SUPPORT_SEEN_CELL_H

#include <vterm.h>

/* An erased cell is a space. Reverse video is carried out, except on the terminal's own colours. */
static inline VTermScreenCell seen_cell(VTerm *terminal, VTermPos position)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(terminal), position, &cell);
    if (cell.chars[0] == 0)
        cell.chars[0] = ' ';
    if (cell.attrs.reverse && !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg)) {
        const VTermColor ground = cell.fg;
        cell.fg = cell.bg;
        cell.bg = ground;
        cell.attrs.reverse = 0;
    }
    return cell;
}

#endif
