// What this process uses, by the kernel's count.
#ifndef HTTP_PROCESS_H
#define HTTP_PROCESS_H

// Those that come from /proc are 0 where it is not mounted.
typedef struct {
    double cpu_seconds;
    double resident_bytes, virtual_bytes;
    double threads, descriptors, descriptor_limit;
} process_usage;

process_usage process_measure(void);

#endif
