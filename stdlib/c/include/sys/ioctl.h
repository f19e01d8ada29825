#pragma once

int ioctl(int handle, unsigned long request, ...);
