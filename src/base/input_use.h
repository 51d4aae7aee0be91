// Whether a program read its stdin. The runner sees that, and the tutor draws conclusions from it.
#pragma once

typedef enum { INPUT_USE_UNKNOWN, INPUT_WAS_READ, INPUT_WAS_NOT_READ } InputUse;
