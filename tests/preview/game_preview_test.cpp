#include <algorithm>
#include <vector>

#include <skewfall/platform/headless_context.hpp>
#include <skewfall/render/offscreen.hpp>

#include <tools/preview/game_preview.hpp>

#include "support/catch.hpp"
#include "support/corpus.hpp"

namespace skewfall::test {
namespace {

std::shared_ptr<const game::Theme> theme_to_preview() {
    return std::make_shared<game::Theme>(game::load_theme(source_path("assets/themes/contrast")).value());
}

TEST_CASE("the game's preview shows the same picture each time that it is scrubbed to a moment") {
    const HeadlessContext context;
    game::Painter painter{context.gl_loader()};
    const Offscreen target{{480, 360}};
    preview::GamePreview preview{theme_to_preview()};
    const auto picture_at = [&](Milliseconds time) {
        preview.seek(time);
        painter.begin(target.size());
        preview.draw(painter);
        painter.finish();
        return target.read();
    };
    const Image start = picture_at(Milliseconds{0});
    CHECK(picture_at(Milliseconds{1500}) != start);
    CHECK(picture_at(Milliseconds{0}) == start);
    CHECK(picture_at(preview::GamePreview::period) == start);
}

TEST_CASE("the game's preview is heard as it plays, but not as it jumps") {
    game::Sounds sounds;
    Audio& audio = sounds.open(source_path("assets/sounds"), AudioOutput::memory);
    const auto is_heard = [&] {
        std::vector<float> frames(8192);
        audio.render(frames);
        return std::ranges::max(frames) > 0.01f;
    };
    preview::GamePreview preview{theme_to_preview()};
    preview.seek(Milliseconds{2000}, &sounds);
    CHECK_FALSE(is_heard());
    for (int time = 2000; time < 3000; time += 20) preview.seek(Milliseconds{time}, &sounds);
    CHECK(is_heard());
}

}  // namespace
}  // namespace skewfall::test
