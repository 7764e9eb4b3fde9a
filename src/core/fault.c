#include "core/fault.h"

#include <stdarg.h>
#include <stdio.h>

bool fault_set(pz_fault *fault, const char *field, int item, int part, const char *format, ...) {
    *fault = (pz_fault){.field = field, .index = {item, part}};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault->detail, sizeof fault->detail, format, arguments);
    va_end(arguments);
    return false;
}

bool fault_add_cell(pz_fault *fault, pz_cell cell) {
    fault->has_cell = true;
    fault->cell = cell;
    return false;
}

bool fault_over_limit(pz_fault *fault) {
    fault->over_limit = true;
    return false;
}
