#pragma once

#include <algorithm>
#include <cstddef>
#include <ranges>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>

// Binary serialisation between processes of one build, so numbers keep their in-memory form. A value is plain
// data, a string or vector of values, or a struct whose `static auto fields(auto& self)` ties its members.
namespace interloci {

template <class T>
concept PlainData = std::is_trivially_copyable_v<T> && !std::is_pointer_v<T> && !std::ranges::view<T>;

/// `Sink` has write(std::span<const std::byte>). Packer and Unpacker take the same calls, so that a message's
/// fields can be listed once.
template <class Sink>
struct Packer {
    Sink& sink;

    template <class T>
    void operator()(const T& value) const {
        if constexpr (PlainData<T>) {
            sink.write(std::as_bytes(std::span(&value, 1)));
        } else if constexpr (requires { T::fields(value); }) {
            std::apply([&](const auto&... field) { ((*this)(field), ...); }, T::fields(value));
        } else if constexpr (PlainData<typename T::value_type>) {
            (*this)(value.size());
            sink.write(std::as_bytes(std::span(value)));
        } else {
            (*this)(value.size());
            std::ranges::for_each(value, *this);
        }
    }
};

/// `Source` has read(std::span<std::byte>).
template <class Source>
struct Unpacker {
    Source& source;

    template <class T>
    void operator()(T& value) const {
        if constexpr (PlainData<T>) {
            source.read(std::as_writable_bytes(std::span(&value, 1)));
        } else if constexpr (requires { T::fields(value); }) {
            std::apply([&](auto&... field) { ((*this)(field), ...); }, T::fields(value));
        } else if constexpr (PlainData<typename T::value_type>) {
            value.resize(next<std::size_t>());
            source.read(std::as_writable_bytes(std::span(value)));
        } else {
            value.resize(next<std::size_t>());
            std::ranges::for_each(value, *this);
        }
    }

    template <class T>
    T next() const {
        T value{};
        (*this)(value);
        return value;
    }
};

struct StringSink {
    std::string& text;

    void write(std::span<const std::byte> bytes) const {
        text.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    }
};

struct StringSource {
    std::string_view rest;

    void read(std::span<std::byte> bytes) {
        if (bytes.size() > rest.size()) {
            throw std::logic_error("a packed value ends early");
        }
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(bytes.data()), bytes.size()));
    }
};

void pack_onto(std::string& text, const auto&... values) {
    StringSink sink{text};
    (Packer<StringSink>{sink}(values), ...);
}

std::string packed(const auto&... values) {
    std::string text;
    pack_onto(text, values...);
    return text;
}

/// Returns the bytes that follow the values.
std::string_view unpack(std::string_view bytes, auto&... values) {
    StringSource source{bytes};
    (Unpacker<StringSource>{source}(values), ...);
    return source.rest;
}

}  // namespace interloci
