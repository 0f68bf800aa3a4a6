#pragma once

#include <optional>
#include <utility>
#include <vector>

#include <skewfall/core/detail/expect.hpp>
#include <skewfall/core/diagnostic.hpp>

namespace skewfall {

/// A value with any warnings about it, or the errors that prevented it.
template <class T> class [[nodiscard]] Result {
public:
    /// A success, unless one of `diagnostics` is an error: then the value is dropped.
    Result(T value, std::vector<Diagnostic> diagnostics = {}) : diagnostics_{std::move(diagnostics)} {
        if (!has_error(diagnostics_)) value_.emplace(std::move(value));
    }

    /// A failure. One of `diagnostics` must be an error.
    Result(std::vector<Diagnostic> diagnostics) : diagnostics_{std::move(diagnostics)} {
        detail::expect(has_error(diagnostics_), "Result: expected an error to explain the missing value");
    }

    Result(Diagnostic error) : Result{std::vector{std::move(error)}} {}

    /// Whether there is a value.
    explicit operator bool() const { return value_.has_value(); }

    /// The value. Throws Error, with the first error, if there is none.
    [[nodiscard]] const T& value() const& { return checked(*this); }
    [[nodiscard]] T& value() & { return checked(*this); }
    T value() && { return std::move(checked(*this)); }

    /// The same as `value`, including the throw.
    const T& operator*() const& { return value(); }
    T& operator*() & { return value(); }
    T operator*() && { return std::move(*this).value(); }
    const T* operator->() const { return &value(); }
    T* operator->() { return &value(); }

    /// The first error of a failure.
    [[nodiscard]] const Diagnostic& error() const {
        for (const Diagnostic& diagnostic : diagnostics_)
            if (diagnostic.severity == Severity::error) return diagnostic;
        detail::fail_expectation("Result::error: expected a failure");
    }

    /// Every error and warning, in the order found.
    [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

private:
    template <class Self> static auto& checked(Self& self) {
        if (!self.value_) throw Error{self.error()};
        return *self.value_;
    }

    std::optional<T> value_;
    std::vector<Diagnostic> diagnostics_;
};

}  // namespace skewfall
