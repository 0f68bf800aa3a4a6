#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <skewfall/formats/detail/atlas/builder.hpp>
#include <skewfall/formats/detail/json.hpp>

namespace skewfall::detail {

/// Reads the values of one object in a JSON atlas. A missing or bad value is reported, and a harmless one is returned.
/// Numbers may be in quotes, as Aseprite's `repeat` is.
class JsonFields {
public:
    /// `subject` is for messages: `the frame "run 1"`.
    JsonFields(std::string subject, AtlasBuilder& builder) : subject_{std::move(subject)}, builder_{&builder} {}

    [[nodiscard]] double number(const Json& owner, std::string_view key, double low = -largest_atlas_number,
                                double high = largest_atlas_number) const;
    /// Rounded down.
    [[nodiscard]] int whole(const Json& owner, std::string_view key, int low = 0) const;
    [[nodiscard]] bool flag(const Json& owner, std::string_view key, bool otherwise) const;
    [[nodiscard]] PixelSize size(const Json& box) const { return {whole(box, "w"), whole(box, "h")}; }

    // These are empty if the object is absent.
    [[nodiscard]] std::optional<TexelRect> rect(const Json& box) const;
    [[nodiscard]] std::optional<AtlasPoint> point(const Json& point) const;
    [[nodiscard]] std::optional<AtlasBorders> borders(const Json& sides) const;

    /// `problem` follows the subject: "has no name".
    void error(int line, std::string_view problem, std::string remedy) const;
    void warn(int line, std::string_view problem, std::string remedy) const;

private:
    std::string subject_;
    AtlasBuilder* builder_;
};

/// The frame that `entry` describes, but for its name, page and duration.
[[nodiscard]] AtlasFrame read_json_frame(const Json& entry, const JsonFields& fields, bool from_aseprite);

}  // namespace skewfall::detail
