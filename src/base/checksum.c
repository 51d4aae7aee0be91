#include "base/checksum.h"

static uint32_t crc_of_byte[256];

__attribute__((constructor)) static void make_crc_table(void) {
    for (uint32_t byte = 0; byte < COUNT_OF(crc_of_byte); byte++) {
        uint32_t crc = byte;
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
        crc_of_byte[byte] = crc;
    }
}

uint32_t crc32_of(Span bytes) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < bytes.size; i++)
        crc = crc >> 8 ^ crc_of_byte[(uint8_t)crc ^ (uint8_t)bytes.data[i]];
    return ~crc;
}

// FNV-1a.
uint64_t hash_of(Span bytes) {
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ (unsigned char)bytes.data[i]) * 0x100000001B3;
    return hash;
}
