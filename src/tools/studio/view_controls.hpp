#pragma once

#include <optional>

#include <skewfall/geometry/light.hpp>
#include <skewfall/geometry/view.hpp>

#include <tools/preview/presets.hpp>
#include <tools/studio/navigator.hpp>

// The controls that change how a file is looked at. Call them while a Gui is building.
namespace skewfall::studio {

/// The user's override of a file's own value. Without one, each save of the file sets the value.
template <class Value> class Override {
public:
    [[nodiscard]] const Value& over(const Value& own) const { return chosen_ ? *chosen_ : own; }
    void choose(const Value& value, const Value& own) {
        if (value == own) chosen_.reset();
        else chosen_.emplace(value);
    }

private:
    std::optional<Value> chosen_;
};

/// The projection after `now` when the user asks for `preset`. Going back to the file's `own` kind restores it.
[[nodiscard]] Projection switched(const Projection& now, preview::Preset preset, const Projection& own,
                                  const preview::Subject& subject);

/// The orbit that `now` becomes when the user drags the blocks round by so many pixels.
[[nodiscard]] Projection turned(const Projection& now, PixelPoint drag, const preview::Subject& subject);

/// No light, or else the file's own or the usual one.
[[nodiscard]] std::optional<Light> toggled(const std::optional<Light>& now, const std::optional<Light>& own, UpAxis up);

// Each of these returns `now` as the user has changed it.
[[nodiscard]] Projection projection_controls(Projection now, const Projection& own, const preview::Subject& subject);
[[nodiscard]] FaceStyle face_controls(FaceStyle now, const FaceStyle& own);
[[nodiscard]] std::optional<Light> light_controls(std::optional<Light> now, const std::optional<Light>& own, UpAxis up);

/// Shows the window of `camera`, which came from `navigator`. With `has_depth`, the height can be edited.
void camera_controls(Navigator& navigator, const Camera& camera, bool has_depth);

/// One notch of the camera's height.
[[nodiscard]] double height_step(const Camera& camera);

}  // namespace skewfall::studio
