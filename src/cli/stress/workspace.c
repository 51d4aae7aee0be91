#include "cli/stress/workspace.h"

#include "base/buffer.h"
#include "cli/terminal.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

const char *workspace_make(Arena *arena) {
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : P_tmpdir;
    char absolute[PATH_MAX];
    Buffer path = {.arena = arena};
    if (realpath(parent, absolute)) {
        buffer_printf(&path, "%s/uvad-XXXXXX", absolute);
        if (buffer_span(&path).size > 0 && mkdtemp(path.data))
            return path.data;
    }
    complain("Cannot make a folder in %s: %s. Set TMPDIR to another.", parent, strerror(errno));
    return NULL;
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *walk) {
    remove(path);
    return 0;
}

void workspace_remove(const char *workspace) {
    enum { OPEN_FOLDERS = 16 };
    if (workspace)
        nftw(workspace, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}
