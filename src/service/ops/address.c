#include "service/ops/address.h"

#include <stdio.h>

static bool is_v6(const Address *address) {
    return address->any.sa_family == AF_INET6;
}

bool address_parse(const char *host, Address *address) {
    *address = (Address){.v4.sin_family = AF_INET};
    if (inet_pton(AF_INET, host, &address->v4.sin_addr) == 1)
        return true;

    *address = (Address){.v6.sin6_family = AF_INET6};
    return inet_pton(AF_INET6, host, &address->v6.sin6_addr) == 1;
}

Address address_with_port(Address address, uint16_t port) {
    if (is_v6(&address))
        address.v6.sin6_port = htons(port);
    else
        address.v4.sin_port = htons(port);
    return address;
}

Address address_without_v6(Address address) {
    if (!is_v6(&address) || !IN6_IS_ADDR_UNSPECIFIED(&address.v6.sin6_addr))
        return address;
    return (Address){.v4 = {.sin_family = AF_INET, .sin_port = address.v6.sin6_port}};
}

socklen_t address_size(const Address *address) {
    return is_v6(address) ? sizeof address->v6 : sizeof address->v4;
}

AddressText address_host(const Address *address) {
    AddressText host = {""};
    const void *bytes =
        is_v6(address) ? (const void *)&address->v6.sin6_addr : &address->v4.sin_addr;
    inet_ntop(address->any.sa_family, bytes, host.text, sizeof host.text);
    return host;
}

AddressText address_url(const Address *address) {
    AddressText url;
    AddressText host = address_host(address);
    if (is_v6(address))
        snprintf(url.text, sizeof url.text, "http://[%.45s]:%u", host.text,
                 ntohs(address->v6.sin6_port));
    else
        snprintf(url.text, sizeof url.text, "http://%.45s:%u", host.text,
                 ntohs(address->v4.sin_port));
    return url;
}
