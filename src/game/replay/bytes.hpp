#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

// Values as compact bytes that are the same on every machine. ByteWriter and ByteReader have the same call syntax, so
// one function can list a struct's fields for both: see `Fields`.

namespace skewfall::game {

/// Specialised for each type that is stored, with one of these members:
/// - For a struct that can grow, `static void tagged(auto field) { field(1, &T::a); field(2, &T::b); }`. The tags
///   ascend from 1. A field is stored after its tag, and only if it differs from that of `T{}`. A tag of 0 ends them.
///   `untagged` is how many of the fields it had before there were tags, if it is that old.
/// - For a struct that cannot, `static void list(auto& io, auto& value) { io(value.a, value.b); }`.
/// - For an enumeration, its `last` value.
template <class T> struct Fields;

template <class T>
concept Tagged = requires { Fields<T>::tagged([](std::uint64_t, auto) {}); };

/// 64-bit FNV-1a. A change to any one byte always changes it.
[[nodiscard]] std::uint64_t checksum(std::string_view bytes);

class ByteWriter {
public:
    template <class... T> void operator()(const T&... values) { (put(values), ...); }

    void raw(std::string_view bytes) { bytes_ += bytes; }
    /// In `size` bytes, the lowest first.
    void fixed(std::uint64_t value, std::size_t size);

    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    void put_natural(std::uint64_t value);
    void put_integer(std::int64_t value);

    void put(const std::string& text) {
        put_natural(text.size());
        raw(text);
    }
    template <class R, class P> void put(const std::chrono::duration<R, P>& time) { put(time.count()); }
    template <class C, class D> void put(const std::chrono::time_point<C, D>& date) { put(date.time_since_epoch()); }

    template <class T> void put(const std::optional<T>& value) {
        put(value.has_value());
        if (value) put(*value);
    }

    template <class T> void put(const std::vector<T>& items) {
        put_natural(items.size());
        for (const T& item : items) put(item);
    }

    template <class T> void put(const T& value) {
        if constexpr (std::is_enum_v<T> || std::unsigned_integral<T>) put_natural(static_cast<std::uint64_t>(value));
        else if constexpr (std::signed_integral<T>) put_integer(value);
        else Fields<T>::list(*this, value);
    }

    template <Tagged T> void put(const T& value) {
        [[maybe_unused]] static const T defaults{};  // GCC 12 misses its use in the lambda.
        Fields<T>::tagged([&](std::uint64_t tag, auto member) {
            if (value.*member != defaults.*member) (*this)(tag, value.*member);
        });
        put_natural(0);
    }

    std::string bytes_;
};

/// Throws `Malformed` for bytes that a ByteWriter cannot have written. It allocates only for what it has read.
class ByteReader {
public:
    struct Malformed {};
    /// Thrown for a tag or an enumerator that only a later release can have written.
    struct Unknown {};

    static constexpr std::uint64_t longest_list = 1U << 16U;

    /// `bytes` must outlive the reader. Without `tags`, as before version 3, a struct is its first `untagged` fields.
    explicit ByteReader(std::string_view bytes, bool tags = true) : rest_{bytes}, tags_{tags} {}

    /// A tagged struct must hold its defaults.
    template <class... T> void operator()(T&... values) { (get(values), ...); }

    std::string_view raw(std::size_t size);
    std::uint64_t fixed(std::size_t size);

    [[nodiscard]] bool at_end() const { return rest_.empty(); }

    static void require(bool condition) {
        if (!condition) throw Malformed{};
    }

private:
    std::uint64_t get_natural(std::uint64_t most);
    std::int64_t get_integer();

    void get(bool& value) { value = get_natural(1) == 1; }
    void get(std::string& text) { text = raw(get_natural(rest_.size())); }
    template <class R, class P> void get(std::chrono::duration<R, P>& time) {
        time = std::chrono::duration<R, P>{get_integer()};
    }
    template <class C, class D> void get(std::chrono::time_point<C, D>& date) {
        date = std::chrono::time_point<C, D>{D{get_integer()}};
    }

    template <class T> void get(std::optional<T>& value) {
        value.reset();
        if (get_natural(1) == 1) get(value.emplace(T{}));
    }

    template <class T> void get(std::vector<T>& items) {
        items.clear();
        for (std::uint64_t left = get_natural(longest_list); left > 0; --left) get(items.emplace_back());
    }

    template <class T> void get(T& value) {
        if constexpr (std::is_enum_v<T>) {
            const std::uint64_t number = get_natural(UINT64_MAX);
            if (number > static_cast<std::uint64_t>(Fields<T>::last)) throw Unknown{};
            value = static_cast<T>(number);
        } else if constexpr (std::unsigned_integral<T>) {
            value = static_cast<T>(get_natural(std::numeric_limits<T>::max()));
        } else if constexpr (std::signed_integral<T>) {
            const std::int64_t wide = get_integer();
            require(std::in_range<T>(wide));
            value = static_cast<T>(wide);
        } else {
            Fields<T>::list(*this, value);
        }
    }

    template <Tagged T> void get(T& value) {
        if constexpr (requires { Fields<T>::untagged; }) {
            if (!tags_) {
                Fields<T>::tagged([&](std::uint64_t tag, auto member) {
                    if (tag <= Fields<T>::untagged) get(value.*member);
                });
                return;
            }
        }
        std::uint64_t next = get_natural(UINT64_MAX);
        Fields<T>::tagged([&](std::uint64_t tag, auto member) {
            if (tag == next) (*this)(value.*member, next);
        });
        if (next != 0) throw Unknown{};
    }

    std::string_view rest_;
    bool tags_;
};

}  // namespace skewfall::game
