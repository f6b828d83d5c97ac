#include "core/base/exact_math.h"

#include <cmath>

namespace tw {
namespace {

constexpr double ln2 = 0.69314718055994530942;

// Taylor series, for |x| <= pi/4: `first` is 1 for the cosine and 2 for sin(x)/x.
double trigSeries(double x, int first)
{
    double sum = 1;
    for (int n = first + 14; n >= first; n -= 2)
        sum = 1 - sum * x * x / (n * (n + 1));
    return sum;
}

double sineAfterQuarterTurns(double degrees, int quarterTurns)
{
    const double quarters = std::floor(degrees / 90 + 0.5);
    const double x = (degrees - 90 * quarters) * radiansPerDegree;
    const int quadrant = (int(quarters - 4 * std::floor(quarters / 4)) + quarterTurns) % 4;
    const double value = quadrant % 2 == 0 ? x * trigSeries(x, 2) : trigSeries(x, 1);
    return quadrant < 2 ? value : -value;
}

double logarithm(double value)
{
    int exponent = 0;
    const double mantissa = std::frexp(value, &exponent);
    const double s = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int n = 33; n >= 1; n -= 2)
        sum = sum * s * s + 1.0 / n;
    return 2 * s * sum + exponent * ln2;
}

double exponential(double value)
{
    const double doublings = std::floor(value / ln2 + 0.5);
    const double x = value - doublings * ln2;
    double sum = 1;
    for (int n = 14; n >= 1; --n)
        sum = 1 + sum * x / n;
    return std::ldexp(sum, int(doublings));
}

} // namespace

double sinDegrees(double degrees)
{
    return sineAfterQuarterTurns(degrees, 0);
}

double cosDegrees(double degrees)
{
    return sineAfterQuarterTurns(degrees, 1);
}

// Each step takes the sine of what is left for that angle itself, which cubes the error.
double atan2Degrees(double y, double x)
{
    const double size = std::sqrt(x * x + y * y);
    double angle = std::abs(y) > std::abs(x) ? (y > 0 ? 90 : -90) : x >= 0 ? 0 : y < 0 ? -180 : 180;
    for (int step = 0; step < 4 && size > 0; ++step)
        angle += (y * cosDegrees(angle) - x * sinDegrees(angle)) / (size * radiansPerDegree);
    return angle;
}

double power(double base, double exponent)
{
    return base == 0 || base == 1 ? base : exponential(exponent * logarithm(base));
}

} // namespace tw
