#pragma once

#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include <skewfall/core/result.hpp>
#include <skewfall/formats/detail/elements/timeline.hpp>
#include <skewfall/formats/xml_file.hpp>
#include <skewfall/scene/clip.hpp>

namespace skewfall {

/// Reads an `<Animation>` element: its includes, loops and times. `read_payload` is called with each `<Frame>`, as a
/// `const XmlElement&`, and returns what the frame holds. Empty, after reporting an error, if the times cannot be read.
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
    return load_xml(file, {"Animation"}, [&](const XmlElement& root) {
        return read_clip<Payload>(root, std::forward<ReadPayload>(read_payload)).value_or(Clip<Payload>{});
    });
}

}  // namespace skewfall
