#pragma once

namespace tw {

template <class Signature>
class FunctionRef;

/// A borrowed callable. Unlike std::function it never allocates; use it only as a parameter.
template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
public:
    template <class Callable>
    FunctionRef(const Callable& callable)
        : m_callable(&callable)
        , m_call([](const void* target, Arguments... arguments) -> Result {
            return (*static_cast<const Callable*>(target))(arguments...);
        })
    {
    }

    Result operator()(Arguments... arguments) const { return m_call(m_callable, arguments...); }

private:
    const void* m_callable;
    Result (*m_call)(const void*, Arguments...);
};

} // namespace tw
