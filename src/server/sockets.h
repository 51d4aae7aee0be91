// What the kernel knows of a client's socket, and how to close one that libmicrohttpd owns.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Bytes that have come and are not yet read.
size_t socket_unread(int socket);

// Bytes that are written and that the client has not yet taken.
size_t socket_unsent(int socket);

// In microseconds: since the client last took any.
int64_t socket_time_since_sending(int socket);

// libmicrohttpd sees the shutdown as an error, and closes the connection in its usual way.
void socket_shut(int socket);

// The same, and that close drops what is unsent, which the kernel would keep offering for minutes.
void socket_abort(int socket);
