#include <cmath>
#include <variant>

#include <glm/ext/matrix_transform.hpp>
#include <glm/trigonometric.hpp>

#include <tools/preview/turntable.hpp>

namespace skewfall::preview {

View on_turntable(View view, double turns) {
    auto& orbit = std::get<Orbit>(view.projection);
    const auto degrees = static_cast<float>(360 * std::fmod(turns, 1));
    orbit.azimuth_degrees += degrees;
    const glm::vec3 up = orbit.up == UpAxis::y ? glm::vec3{0, 1, 0} : glm::vec3{0, 0, 1};
    if (view.light) view.light->sun = glm::mat3{glm::rotate(glm::mat4{1}, glm::radians(degrees), up)} * view.light->sun;
    return view;
}

LoopPlan turntable_plan(LoopPlan plan) {
    constexpr Milliseconds least_turn{6000};
    constexpr Milliseconds usual_step{1000 / usual_frame_rate};
    constexpr int most_frames = 400;
    const Milliseconds start = plan.frames.front().time;
    const Milliseconds turn = rounded_up(least_turn, plan.length());
    const Milliseconds step = rounded_up(turn / most_frames, usual_step);
    plan.frames.clear();
    for (Milliseconds time{0}; time + step <= turn; time += step) plan.frames.push_back({start + time, step});
    plan.frames.back().duration += turn % step;
    plan.frame_rate = usual_frame_rate;
    return plan;
}

}  // namespace skewfall::preview
