#pragma once

// The C library's transcendental functions differ between platforms in their last bits. These use
// only operations that IEEE 754 pins down, so anything that reaches the water calls them instead.

namespace tw {

constexpr double pi = 3.14159265358979323846;
constexpr double radiansPerDegree = pi / 180;

/// Exact at multiples of 90 degrees.
double sinDegrees(double degrees);
double cosDegrees(double degrees);
/// From -180 to 180.
double atan2Degrees(double y, double x);

/// For base >= 0 and exponent > 0.
double power(double base, double exponent);

} // namespace tw
