#pragma once

#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include <skewfall/core/result.hpp>
#include <skewfall/formats/detail/elements/timeline.hpp>
#include <skewfall/formats/detail/xml/xml_reader.hpp>
#include <skewfall/formats/xml_element.hpp>
#include <skewfall/scene/clip.hpp>
#include <support/load_scope.hpp>

namespace skewfall {

/// Reads an `<Animation>` element: its includes, loops and times. `read_payload` is called with each `<Frame>`, as a
/// `const XmlElement&`, and returns what the frame holds. Nothing, after an error, if the times cannot be read.
/// It plays `usual` times if the element has no `Loops`.
template <class Payload, class ReadPayload>
[[nodiscard]] std::optional<Clip<Payload>> read_clip(const XmlElement& element, ReadPayload&& read_payload,
                                                     Loops usual = 1) {
    const std::optional<XmlElement> animation = element.with_includes();
    if (!animation) return std::nullopt;
    const detail::Timeline timeline = detail::read_timeline(*animation, usual);

    std::vector<Payload> payloads;
    payloads.reserve(timeline.frames.size());
    for (const XmlElement& frame : timeline.frames) payloads.push_back(read_payload(frame));
    if (!timeline.order) return std::nullopt;

    Clip<Payload> clip{.loops = timeline.order->loops};
    for (const auto& [index, duration] : timeline.order->frames) clip.frames.push_back({payloads[index], duration});
    return clip;
}

/// Reads a file whose root is `<Animation>`, and whose frames hold whatever you like:
///
///     load_clip<double>("pulse.xml", [](const XmlElement& frame) { return frame.number("Scale").value_or(1); });
template <class Payload, class ReadPayload>
Result<Clip<Payload>> load_clip(const std::filesystem::path& file, ReadPayload&& read_payload) {
    return within_limits(file, [&] {
        detail::XmlReader reader;
        std::optional<Clip<Payload>> clip;
        if (const std::optional<XmlElement> root = reader.open(file, {"Animation"}))
            clip = read_clip<Payload>(*root, std::forward<ReadPayload>(read_payload));
        return reader.finish(std::move(clip).value_or(Clip<Payload>{}));
    });
}

}  // namespace skewfall
