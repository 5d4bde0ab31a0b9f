/* The commands check, packs and scores. Each returns its exit status. */
#ifndef CLI_REPORTS_H
#define CLI_REPORTS_H

#include "cli/arguments.h"
#include "levels/findings.h"

/* Prints what loader_check() found to stderr, up to a screenful. False if there is a mistake. */
bool report_findings(const App *app, const Findings *findings);

int report_check(const App *app, const Arguments *arguments);
int report_packs(const App *app);
int report_scores(const App *app);
/* For a visitor: the best few of the tables that were last added to. */
void report_recent_scores(const App *app);

#endif
