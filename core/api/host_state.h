#pragma once

#include <functional>
#include <vector>

namespace tw::api {

/// While it lives, the host's OpenGL context has the defaults that the renderer expects. Afterwards
/// all that was set here or by the renderer is as the host left it.
///
/// The editor and the web page own their contexts, so they do without these queries.
class BorrowedContext {
public:
    /// Throws std::runtime_error if there is no context that the renderer can use.
    BorrowedContext();
    ~BorrowedContext();
    BorrowedContext(const BorrowedContext&) = delete;
    BorrowedContext& operator=(const BorrowedContext&) = delete;

    /// Whether the host's clip space has depths from 0, and not from -1.
    bool clipsDepthAtZero() const { return m_clipsDepthAtZero; }

private:
    void claimSwitch(unsigned capability, bool on = false);
    void claimBindings();
    void claimPipeline(bool desktop);
    void claimPixelStore(bool desktop);

    std::vector<std::function<void()>> m_undo; ///< To be called from the last to the first.
    bool m_clipsDepthAtZero = false;
};

} // namespace tw::api
