/* Carries edits over into an author's own text, so that comments stay by their lines. */
#ifndef LEVELS_LVL_MERGE_H
#define LEVELS_LVL_MERGE_H

/* `source` is the text of one level or of a pack's head. `before` is the standard spelling of what
 * it says, and `after` of what it is to say. New lines get `line_end`. The caller frees the result.
 */
char *lvl_merge(const char *source, const char *before, const char *after, const char *line_end);

#endif
