#include "editor/broken.h"

#include <stdlib.h>

#include "base/text.h"
#include "levels/loader.h"

enum { PANEL_COLUMNS = 60 };

void broken_announce(Editor *editor)
{
    Error notice;
    if (!pack_is_whole(&editor->document.pack, &notice))
        EDITOR_SAY(editor, "%s", notice.message);
}

bool broken_refuses(Editor *editor)
{
    const bool is_broken = level_is_broken(document_level(&editor->document));
    if (is_broken)
        EDITOR_SAY(editor, "Mend this level in a text editor first.");
    return is_broken;
}

void broken_paint(const Editor *editor, Canvas *canvas)
{
    const Level *const level = document_level(&editor->document);
    if (!level_is_broken(level))
        return;
    char *const text =
        text_format("At %s\n\nMend it in a text editor. Saving keeps its text.", level->mistake);
    const Area widest = panel_centred(canvas, PANEL_COLUMNS, canvas->rows);
    const Area area =
        panel_centred(canvas, PANEL_COLUMNS, panel_paragraph(NULL, widest, text, PEN_TEXT));
    panel_frame(canvas, area, "This level has a mistake");
    panel_paragraph(canvas, area, text, PEN_TEXT);
    free(text);
}

void broken_renumber(Editor *editor)
{
    Pack *const pack = &editor->document.pack;
    Pack saved;
    Error ignored;
    if (pack_count_broken(pack) == 0 || !loader_open_to_edit(&editor->screen.app->directories.packs,
                                                             editor->target, &saved, &ignored))
        return;
    for (int i = 0; saved.count == pack->count && i < pack->count; i++)
        if (level_is_broken(&pack->levels[i]) && level_is_broken(&saved.levels[i]))
            text_replace(&pack->levels[i].mistake, saved.levels[i].mistake);
    pack_free(&saved);
}
