// AddressSanitizer sees only what malloc gives out, so it is told which parts of that are in use.
#pragma once

#ifdef UVAD_ASAN
#include <sanitizer/asan_interface.h>
enum { RED_ZONE = 8 };
#else
#define ASAN_POISON_MEMORY_REGION(memory, size) ((void)(memory), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(memory, size) ((void)(memory), (void)(size))
enum { RED_ZONE = 0 };
#endif
