#pragma once

namespace flipwise {

/// A visitor made of one lambda for each kind of a variant.
template <typename... Cases>
struct Overloaded : Cases...
{
    using Cases::operator()...;
};

template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace flipwise
