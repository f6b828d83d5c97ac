#pragma once

namespace tw {

enum class Theme { Dark, Light };

void applyTheme(Theme theme);

} // namespace tw
