// Writes a zip archive whose files are stored, not compressed. The same files give the same bytes.
#pragma once

#include "base/buffer.h"

// Each file is a path and its bytes. The format holds under 65,536 files, and under 4 GiB.
void zip_write(const Named *files, size_t count, Buffer *out);
