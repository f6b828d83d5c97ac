#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tw {

/// ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);

/// In double quotes, and shortened if long.
std::string inQuotes(std::string_view text);

/// Up to six digits, with a decimal point whatever the locale.
std::string numberText(double value);

/// The end of a message about an unknown word: the nearest known word, or else all of them.
std::string suggestion(std::string_view unknown, const std::vector<std::string>& known);

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no less than `least`.
double roundStep(double least);

} // namespace tw

/// Messages that the editor shows in its user's language. Qt's lupdate finds them by the name `tr`,
/// and gives them all one context only if this is in no namespace.
struct Wording {
    /// With the values in place of %1, %2 and so on.
    static std::string tr(const char* english, std::initializer_list<std::string> values = {});
    /// Set it before any other thread starts. Without one, messages stay English.
    static inline std::string (*translate)(const char* english) = nullptr;
};
