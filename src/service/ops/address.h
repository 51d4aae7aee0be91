// An IPv4 or IPv6 socket address.
#pragma once

#include <arpa/inet.h>

#include "base/span.h"

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Address;

typedef struct {
    char text[INET6_ADDRSTRLEN + sizeof "http://[]:65535"];
} AddressText;

// Reads a numeric host; the port is 0.
MUST_CHECK bool address_parse(const char *host, Address *address);

Address address_with_port(Address address, uint16_t port);
// Makes "::", which stands for every address of both kinds, into "0.0.0.0". Others stay as they
// are.
Address address_without_v6(Address address);

socklen_t address_size(const Address *address);
AddressText address_host(const Address *address);
AddressText address_url(const Address *address);
