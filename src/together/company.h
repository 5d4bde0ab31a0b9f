/* A line for the title on who else is here. */
#ifndef TOGETHER_COMPANY_H
#define TOGETHER_COMPANY_H

#include "ui/app.h"

/* Start from {0}. */
typedef struct {
    char text[320]; /* empty when there is nobody */
    double next_look;
} Company;

/* Looks again, if that is due. */
void company_refresh(Company *company, App *app);

#endif
