#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

// The animations of a block in a game. Themes, modes and scenes name them alike. A new role is added here alone.
namespace skewfall {

struct Role {
    std::string_view name;
    std::uint32_t loops;  ///< Unless a file gives a count. The greatest is `forever`.
};

inline constexpr std::array<Role, 3> roles{{{"idle", UINT32_MAX}, {"shine", 1}, {"clear", 1}}};

/// One T for each role, by name or by its index in `roles`.
template <class T> struct ByRole {
    T idle{};
    T shine{};
    T clear{};

    [[nodiscard]] T& operator[](std::size_t role) { return this->*members.at(role); }
    [[nodiscard]] const T& operator[](std::size_t role) const { return this->*members.at(role); }

    static constexpr std::array<T ByRole::*, roles.size()> members{&ByRole::idle, &ByRole::shine, &ByRole::clear};
};

}  // namespace skewfall
