/* --precision: how far a shader's halves are from floats, and the lines at which they leave their range.
 *
 * Three modules are run on the same inputs: the shader as it is, widened to float, and checked by --half-check-buffer.
 * measure.c compares the first two, lines.c reads the records of the third, and page.c makes the page of --report. */
#ifndef DEMI_REGRESS_PRECISION_PRECISION_H
#define DEMI_REGRESS_PRECISION_PRECISION_H

#include "regress/experiment.h"

/* Takes the place of all the other checks of a job. Returns null, or why the shader could not be measured. */
const char *precision_measure(Comparison *comparison);

/* page.c: the whole page, from the trials' sections. */
void precision_add_page(Text *page, const Trial *trials, size_t count);

#endif
